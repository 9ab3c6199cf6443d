#include "core/commands/find_expression.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

bool isFindAction(std::string_view word) {
    return startsFindCommand(word) || word == "-delete" || word.starts_with("-print");
}

bool passesFewFiles(std::string_view test, std::string_view pattern) {
    const bool matchesFew = pattern.find_first_not_of("*./") != std::string_view::npos && !pattern.ends_with(".git");
    return test == "-empty" || (isOneOf(test, {"-name", "-iname", "-path", "-regex"}) && matchesFew);
}

/// Whether each alternative of a `find` expression has, before its action, a test that few files pass.
bool picksSomeFiles(const std::vector<Word>& words) {
    struct Group {
        bool isNegated = false;
        bool earlierNarrow = true;
        // Of its last alternative:
        bool narrows = false;
        bool acts = false;
    };
    const auto wordAt = [&](std::size_t index) { return index < words.size() ? words[index].text : std::string(); };
    // Without one, `find` prints what it prunes too.
    const bool hasAction = std::ranges::any_of(words, isFindAction, &Word::text);
    std::vector<Group> open(1);
    bool isInCommand = false;
    std::string previous;
    for (std::size_t index = 0; index < words.size(); previous = wordAt(index++)) {
        const auto& word = words[index].text;
        const bool isNegated = isOneOf(previous, {"!", "-not"});
        const auto group = open.back();
        if (isInCommand) {
            isInCommand = !isOneOf(word, {";", "+"});
        } else if (isFindAction(word)) {
            isInCommand = startsFindCommand(word);
            open.back().acts = true;
        } else if (word == "(") {
            open.push_back({isNegated});
        } else if (word == ")" && open.size() > 1) {
            open.pop_back();
            open.back().narrows |= !open.back().acts && !group.isNegated && group.earlierNarrow && group.narrows;
            open.back().acts |= group.acts;
        } else if (isOneOf(word, {"-o", "-or", ","})) {
            const bool onlyPrunes = previous == "-prune" && open.size() == 1 && hasAction && !group.acts;
            open.back() = {group.isNegated, group.earlierNarrow && (group.narrows || onlyPrunes)};
        } else if (!isNegated && !group.acts && passesFewFiles(word, wordAt(index + 1))) {
            open.back().narrows = true;
        }
    }
    return open.front().earlierNarrow && open.front().narrows;
}

} // namespace

bool startsFindCommand(std::string_view word) {
    return isOneOf(word, {"-exec", "-execdir", "-ok", "-okdir"});
}

std::vector<Word> foundBy(const Call& call) {
    std::vector<Word> found;
    for (const auto& word : call.arguments) {
        if (!word.text.starts_with('-') && !isOneOf(word.text, {"(", "!"})) {
            found.push_back(word);
        } else if (!isOneOf(word.text, {"-H", "-L", "-P"})) {
            break;
        }
    }
    if (found.empty()) {
        found.push_back({"."});
    }
    const auto* reach = picksSomeFiles(call.arguments) ? "/some" : "/*";
    for (auto& start : found) {
        start.text += reach;
    }
    return found;
}

} // namespace bazilion::commands
