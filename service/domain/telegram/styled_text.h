#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bazilion::telegram {

struct TextStyle {
    bool quote = false;
    bool bold = false;
    bool italic = false;
    bool struck = false;
    bool code = false;
    bool block = false; ///< Of code.
    std::string language;
    std::string link;

    bool operator==(const TextStyle&) const = default;
};

/// One message, as Telegram's HTML, and as the text to send where that is refused.
struct TextPiece {
    std::string html;
    std::string plain;
};

/// In UTF-16 units, markup included. Telegram takes 4,096, and the rest is left for the mark on a repeated message.
inline constexpr std::size_t maxPieceUnits = 4000;

/// Characters, each with its style.
class StyledText {
public:
    void append(std::string_view text, const TextStyle& style = {});
    /// Makes the text end in that many line ends or more, unless it is empty.
    void endLines(std::size_t count, const TextStyle& style = {});

    std::size_t size() const { return m_text.size(); }
    char32_t last() const { return m_text.empty() ? U'\n' : m_text.back(); }

    /// Well-formed messages, cut at a line end or a space where one is near. None is blank.
    std::vector<TextPiece> pieces() const;

private:
    struct Look {
        TextStyle style;
        std::vector<std::string> tags; ///< The opening ones, outermost first.
    };

    std::size_t endOfPiece(std::size_t start) const;
    TextPiece piece(std::size_t start, std::size_t end) const;

    std::u32string m_text;
    std::vector<std::uint32_t> m_lookOf; ///< For each character.
    std::vector<Look> m_looks{Look()};
};

} // namespace bazilion::telegram
