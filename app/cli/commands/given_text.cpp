#include "app/cli/commands/given_text.h"

#include "app/cli/terminal/input.h"
#include "core/protocol/memory.h"

namespace bazilion::cli {

Result<std::string> GivenText::read() const {
    if (content.has_value() == file.has_value()) {
        return fail(ErrorCode::InvalidInput, "Give the text with either --content TEXT or --file FILE.");
    }
    if (content && content != "-") {
        return *content;
    }
    return readText(file.value_or("-"), maxNoteBytes);
}

void showBothVersions(const Session& session, std::string_view saved, std::string_view refused) {
    if (!session.json) {
        err().line("It now reads:", Style::Bold).indented("| ", saved);
        err().line("Yours, which was not saved:", Style::Bold).indented("| ", refused);
    }
}

void printWholeText(std::string_view text) {
    out().write(text).endLine();
}

} // namespace bazilion::cli
