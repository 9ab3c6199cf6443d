#include "core/text/strings.h"
#include "service/domain/memory/memories.h"
#include "service/platform/line_diff.h"
#include "service/tools/coding/coding_tools.h"
#include "service/tools/coding/text_edits.h"

#include <mutex>

namespace bazilion::coding {
namespace {

constexpr std::size_t maxEditedBytes = 16 * 1024 * 1024;

/// Held from the check of a file to its replacement, so that two Agents cannot both pass the check.
std::mutex fileChangeMutex;

struct WriteArguments {
    std::string path;
    std::string content;

    static constexpr auto fields() {
        return std::tuple{field("path", &WriteArguments::path), field("content", &WriteArguments::content)};
    }
};

struct EditArguments {
    std::string path;
    std::vector<TextEdit> edits;

    static constexpr auto fields() {
        return std::tuple{field("path", &EditArguments::path),
                          field("edits", &EditArguments::edits,
                                "Replacements that do not overlap, each matched against the file as it is now")};
    }
};

/// The model has read the file with its secrets replaced, and must not write that version back.
Status checkKeepsSecrets(const ToolContext& context, std::string_view file, std::string_view modelsText) {
    if (modelsText.contains(Redactor::mark) && context.redactor.apply(file) != file) {
        return fail(ErrorCode::Denied,
                    "Nothing was written: {} stands for a secret in this file, and is not its real text. Use edit, and "
                    "leave that part out.",
                    Redactor::mark);
    }
    return {};
}

Result<ToolOutcome> saveChange(ToolContext& context, const Path& path, std::string_view before, std::string_view after,
                               FileLedger::Change change, std::string report) {
    constexpr mode_t usualFileMode = 0666;
    TRY(replaceFile(path, after, usualFileMode));
    if (change == FileLedger::Change::Whole) {
        context.ledger.remember(path, fileStamp(path));
    } else {
        context.ledger.rememberEdit(path);
    }
    context.memories.creditFile(path, context.turn);
    const auto diff = diffLines(before, after);
    return ToolOutcome{.text = std::move(report),
                       .details = {{"hunks", diff.hunks}, {"linesAdded", diff.added}, {"linesRemoved", diff.removed}}};
}

Result<ToolOutcome> runWrite(const WriteArguments& arguments, ToolContext& context) {
    constexpr mode_t usualFolderMode = 0777;
    const auto path = TRY(context.resolve(arguments.path));
    TRY(context.willWrite());
    const std::lock_guard lock(fileChangeMutex);
    TRY(context.ledger.checkUnchanged(path, FileLedger::Change::Whole));
    TRY(makeFolder(path.parent_path(), usualFolderMode));
    const auto before = readFile(path, maxEditedBytes).value_or("");
    TRY(checkKeepsSecrets(context, before, arguments.content));
    return saveChange(context, path, before, arguments.content, FileLedger::Change::Whole,
                      fmt::format("Wrote {} bytes to {}.", arguments.content.size(), arguments.path));
}

Result<ToolOutcome> runEdit(const EditArguments& arguments, ToolContext& context) {
    const auto path = TRY(context.resolve(arguments.path));
    TRY(context.willWrite());
    const std::lock_guard lock(fileChangeMutex);
    TRY(context.ledger.checkUnchanged(path, FileLedger::Change::Part));
    const auto before = TRY(readFile(path, maxEditedBytes));
    if (hasUtf16Bom(before)) {
        return fail(ErrorCode::InvalidInput, "{} is UTF-16. Convert it with iconv, edit it, and convert it back.",
                    arguments.path);
    }
    for (const auto& edit : arguments.edits) {
        TRY(checkKeepsSecrets(context, before, edit.oldText + edit.newText));
    }
    const auto after = applyEdits(before, arguments.edits);
    if (!after || *after == before) {
        return fail(ErrorCode::InvalidInput, "{} is unchanged: {}", arguments.path,
                    after ? "the new text is the same as the old." : after.error().message);
    }
    return saveChange(context, path, before, *after, FileLedger::Change::Part,
                      fmt::format("Edited {}.", arguments.path));
}

} // namespace

Tool writeTool() {
    return makeTool("write", "Create a file or replace all of it. Makes missing folders.", runWrite);
}

Tool editTool() {
    return makeTool("edit", "Replace exact pieces of text in one file.", runEdit);
}

} // namespace bazilion::coding
