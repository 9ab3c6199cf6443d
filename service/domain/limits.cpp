#include "service/domain/limits.h"

#include "core/protocol/queue.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"

namespace bazilion {

Status checkMessage(std::string_view text) {
    if (text.size() > maxMessageBytes) {
        return fail(
            ErrorCode::LimitExceeded,
            "The message has {} KiB, and the limit is 1 MiB. Put it in a file in the project, and name the file.",
            text.size() / 1024);
    }
    if (trimmed(withoutBom(text)).empty()) {
        return fail(ErrorCode::InvalidInput, "The message is empty. Write something to send.");
    }
    return {};
}

bool cutToPreview(std::string& text) {
    const bool isLonger = text.size() > previewBytes;
    text.resize(utf8Prefix(text, previewBytes).size());
    return isLonger;
}

Result<std::int64_t> rowLimit(std::optional<std::int64_t> limit) {
    if (limit && *limit < 1) {
        return fail(ErrorCode::InvalidInput, "\"limit\" must be 1 or more.");
    }
    return limit.value_or(-1);
}

Status checkRevision(std::string_view what, std::int64_t current, std::optional<std::int64_t> expected) {
    if (expected && *expected != current) {
        return fail(
            ErrorCode::Conflict,
            "{} is at revision {}, not {}, so nothing was changed. Review it, and try again against revision {}.", what,
            current, *expected, current);
    }
    return {};
}

} // namespace bazilion
