#pragma once

#include <optional>
#include <string>
#include <string_view>

// Characters that a model reads and a person does not see: controls, zero-width and direction marks, and tags.
namespace bazilion::hidden_characters {

/// Says how many a clean text has, and where the first is.
std::optional<std::string> warningFor(std::string_view fileName, std::string_view text);

std::string removedFrom(std::string_view text);

} // namespace bazilion::hidden_characters
