#include "app/cli/chat/attachments.h"

#include "app/cli/terminal/input.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace bazilion::cli {

Status addAttachment(std::vector<AttachParams>& attachments, const std::string& path, bool mustBeImage) {
    const auto absolute = absolutePath(path);
    const QFileInfo file(QString::fromStdString(absolute));
    if (!file.isFile()) {
        return fail(ErrorCode::InvalidInput, "\"{}\" {}. Name a file to attach.", path,
                    file.exists() ? "is not a file" : "does not exist");
    }
    if (std::cmp_greater(file.size(), maxFileBytes)) {
        return fail(ErrorCode::LimitExceeded, "{} is larger than {} MiB. Put it in the project and name its path.",
                    path, maxFileBytes >> 20U);
    }
    if (attachments.size() == maxAttachments) {
        return fail(ErrorCode::LimitExceeded, "A message takes at most {} files. Send {} with the next one.",
                    maxAttachments, path);
    }
    attachments.push_back({.path = absolute, .image = mustBeImage});
    return {};
}

std::string droppedPath(const std::string& typed) {
    if (QFileInfo::exists(QString::fromStdString(absolutePath(typed)))) {
        return typed;
    }
    auto text = QString::fromStdString(typed);
    if (text.startsWith(u"file://")) {
        return QUrl(text).toLocalFile().toStdString();
    }
    static const QRegularExpression quoting(R"re('([^']*)'|"([^"]*)"|\\(.))re");
    return text.replace(quoting, R"(\1\2\3)").toStdString();
}

} // namespace bazilion::cli
