#include "app/cli/commands/documents.h"

#include "app/cli/terminal/input.h"
#include "app/cli/terminal/printable.h"

#include <QFileInfo>
#include <QSaveFile>

namespace bazilion::cli {
namespace {

constexpr std::size_t maxDocumentBytes = 12 * 1024 * 1024;

} // namespace

Status writeDocument(const Session& session, const std::string& text, const std::string& path) {
    const QFileInfo existing(QString::fromStdString(absolutePath(path)));
    if (path.empty() || (existing.exists() && !existing.isFile())) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not a file. Give --output the name of one.", path);
    }
    if (existing.size() > 0) {
        TRY(session.confirm(fmt::format("Replace the file {}?", path)));
    }
    QSaveFile file(existing.filePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), std::ssize(text)) < 0 || !file.commit()) {
        return fail(ErrorCode::StorageFailed, "{} cannot be written: {}. Name another file.", path,
                    file.errorString().toStdString());
    }
    return {};
}

Result<std::string> readDocument(const std::string& path) {
    return readText(path, maxDocumentBytes);
}

Result<Exit> deliverDocument(Session& session, const Document& document, const std::optional<std::string>& output) {
    const bool toFile = output && output != "-";
    if (toFile) {
        TRY(writeDocument(session, document.text, *output));
    }
    if (session.json) {
        out().json(TRY(parseJson(document.text)));
    } else if (toFile) {
        out().line(fmt::format("Wrote {}.", *output));
    } else {
        out().write(printableJsonText(document.text)).endLine();
    }
    return Exit::Done;
}

Command importing(Command command) {
    return std::move(command)
        .positional({"document"})
        .renaming("document", "file")
        .taking("document", Value::File, "A file that export wrote; - is standard input");
}

} // namespace bazilion::cli
