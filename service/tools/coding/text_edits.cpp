#include "service/tools/coding/text_edits.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion::coding {
namespace {

enum class Strictness { Exact, Loose };

struct Span {
    std::uint32_t begin;
    std::uint32_t end;
};

/// Text in the form in which it is compared, with the bytes of the original that each of its bytes stands for.
struct Folded {
    std::string text;
    std::vector<Span> origins;
};

/// The plain character that the start of `text` looks like, and its length there.
std::pair<char, std::uint32_t> foldCharacter(std::string_view text, Strictness strictness) {
    static constexpr std::array<std::pair<std::string_view, char>, 12> lookalikes{{{"‘", '\''},
                                                                                   {"’", '\''},
                                                                                   {"“", '"'},
                                                                                   {"”", '"'},
                                                                                   {"„", '"'},
                                                                                   {"‐", '-'},
                                                                                   {"‑", '-'},
                                                                                   {"–", '-'},
                                                                                   {"—", '-'},
                                                                                   {"−", '-'},
                                                                                   {"\u00A0", ' '},
                                                                                   {"\u202F", ' '}}};
    if (text.starts_with("\r\n")) {
        return {'\n', 2};
    }
    if (strictness == Strictness::Loose && static_cast<unsigned char>(text.front()) >= 0x80) {
        for (const auto& [fancy, plain] : lookalikes) {
            if (text.starts_with(fancy)) {
                return {plain, fancy.size()};
            }
        }
    }
    return {text.front(), 1};
}

Folded fold(std::string_view text, Strictness strictness) {
    Folded folded;
    for (std::uint32_t position = 0; position < text.size();) {
        const auto [character, length] = foldCharacter(text.substr(position), strictness);
        while (strictness == Strictness::Loose && character == '\n' &&
               (folded.text.ends_with(' ') || folded.text.ends_with('\t'))) {
            folded.text.pop_back();
            folded.origins.pop_back();
        }
        folded.text += character;
        folded.origins.push_back({position, position + length});
        position += length;
    }
    return folded;
}

class Matcher {
public:
    explicit Matcher(std::string_view original) : m_original(original) {}

    Result<Span> locate(const std::string& oldText, const std::string& label) {
        for (const auto strictness : {Strictness::Exact, Strictness::Loose}) {
            auto& file = m_folded.at(static_cast<std::size_t>(strictness));
            if (!file) {
                file = fold(m_original, strictness);
            }
            const auto wanted = fold(oldText, strictness).text;
            const auto found = file->text.find(wanted);
            if (found == std::string::npos) {
                continue;
            }
            if (file->text.find(wanted, found + 1) != std::string::npos) {
                return fail(ErrorCode::InvalidInput,
                            "{} occurs more than once. Add lines around it until it is unique.", label);
            }
            return Span{file->origins[found].begin, file->origins[found + wanted.size() - 1].end};
        }
        return fail(ErrorCode::InvalidInput, "{} is not in the file. Read the file, and copy the text exactly.", label);
    }

private:
    std::string_view m_original;
    std::array<std::optional<Folded>, 2> m_folded;
};

/// As the line at `position` ends, or else the line before it.
bool usesCrlfAt(std::string_view text, std::size_t position) {
    auto lineFeed = text.find('\n', position);
    lineFeed = lineFeed == std::string_view::npos ? text.rfind('\n') : lineFeed;
    return lineFeed != std::string_view::npos && lineFeed > 0 && text[lineFeed - 1] == '\r';
}

} // namespace

Result<std::string> applyEdits(std::string_view original, const std::vector<TextEdit>& edits) {
    if (edits.empty()) {
        return fail(ErrorCode::InvalidInput, "\"edits\" is empty. Give at least one oldText and newText.");
    }
    Matcher matcher(original);
    std::vector<std::pair<Span, std::string_view>> changes;
    for (const auto& edit : edits) {
        const auto label = fmt::format("edits[{}].oldText", changes.size());
        if (edit.oldText.empty()) {
            return fail(ErrorCode::InvalidInput, "{} is empty. Name the text to replace, or use write.", label);
        }
        changes.emplace_back(TRY(matcher.locate(edit.oldText, label)), edit.newText);
    }
    std::ranges::sort(changes, {}, [](const auto& change) { return change.first.begin; });

    std::string edited;
    std::size_t copied = 0;
    for (const auto& [span, newText] : changes) {
        if (span.begin < copied) {
            return fail(ErrorCode::InvalidInput, "Two of the edits overlap. Make them one edit.");
        }
        edited += original.substr(copied, span.begin - copied);
        edited += replaceAll(replaceAll(newText, "\r\n", "\n"), "\n", usesCrlfAt(original, span.begin) ? "\r\n" : "\n");
        copied = span.end;
    }
    return edited.append(original.substr(copied));
}

} // namespace bazilion::coding
