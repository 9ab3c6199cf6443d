#pragma once

#include "core/protocol/graph.h"
#include "core/schema/codec.h"

// The JSON files that are exported and imported. Each has a `kind` and `"version": 1`.
namespace bazilion::documents {

/// However it was saved. Refuses another kind or version.
Result<Json> parse(std::string_view text, std::string_view kind);
Document write(const Json& content, std::string_view kind);

template <class T>
Result<T> read(std::string_view text, std::string_view kind) {
    const auto json = TRY(parse(text, kind));
    auto content = fromJson<T>(json);
    if (!content) {
        return fail(ErrorCode::InvalidInput, "The file was not imported: {}", content.error().message);
    }
    return content;
}

} // namespace bazilion::documents
