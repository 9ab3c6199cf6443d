#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

/// The options of a command that saves a text which an Agent may be editing too.
struct GivenText {
    std::optional<std::string> content;
    std::optional<std::string> file;
    std::optional<std::string> ifMatch;

    static constexpr auto fields() {
        return std::tuple{
            field("content", &GivenText::content, "The whole text; - is standard input"),
            field("file", &GivenText::file, "A file that holds the text"),
            field("ifMatch", &GivenText::ifMatch, "Save only if it still has this etag"),
        };
    }

    Result<std::string> read() const;
};

/// Prints both texts of a save that met another's, for people: the one that came on standard input may be nowhere else.
void showBothVersions(const Session& session, std::string_view saved, std::string_view refused);

/// A text on standard output, with its last line ended.
void printWholeText(std::string_view text);

} // namespace bazilion::cli
