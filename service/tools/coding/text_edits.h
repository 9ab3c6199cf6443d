#pragma once

#include "core/base/result.h"
#include "core/schema/fields.h"

namespace bazilion::coding {

struct TextEdit {
    std::string oldText;
    std::string newText;

    static constexpr auto fields() {
        return std::tuple{field("oldText", &TextEdit::oldText, "Exact text that occurs once in the file"),
                          field("newText", &TextEdit::newText)};
    }
};

/// Applies all of the edits, each matched against the original, or none. Every byte outside a match is kept.
/// Line ends never matter to a match, and new text gets those of the file. Only where nothing matches exactly,
/// typographic quotes, dashes and spaces match plain ones, and blanks at the end of a line are overlooked.
Result<std::string> applyEdits(std::string_view original, const std::vector<TextEdit>& edits);

} // namespace bazilion::coding
