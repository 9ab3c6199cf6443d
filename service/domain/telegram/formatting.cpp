#include "service/domain/telegram/formatting.h"

#include "core/text/markdown_tables.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <QChar>

#include <fmt/format.h>
#include <md4c.h>

#include <algorithm>
#include <array>

namespace bazilion::telegram {
namespace {

std::string_view withoutEntity(std::string_view entity) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> usual{
        {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&nbsp;", "\u00A0"}}};
    const auto* found = std::ranges::find(usual, entity, &decltype(usual)::value_type::first);
    return found == usual.end() ? entity : found->second;
}

/// Stands for a single tilde while md4c reads, which would strike out the middle of "HEAD~1 and HEAD~2". It is
/// punctuation too, so emphasis beside it works alike.
constexpr std::string_view singleTilde = "\u2E1E";

std::string withSingleTildesHidden(std::string_view source) {
    std::string hidden;
    for (std::size_t index = 0; index < source.size(); ++index) {
        const auto before = source.substr(0, index);
        const bool isSingle = source[index] == '~' && !source.substr(index).starts_with("~~") &&
                              !before.ends_with('~') && !before.ends_with('\\');
        hidden += isSingle ? singleTilde : source.substr(index, 1);
    }
    return hidden;
}

std::string withTildesShown(std::string_view text) {
    return replaceAll(text, singleTilde, "~");
}

std::string textOfAttribute(const MD_ATTRIBUTE& attribute) {
    return attribute.size == 0 ? std::string()
                               : withTildesShown(replaceAll({attribute.text, attribute.size}, "&amp;", "&"));
}

/// A long one could fill a message with its tag alone.
bool isLinkable(const std::string& address) {
    constexpr std::size_t maxAddressBytes = 600;
    const auto lower = asciiLower(address);
    return address.size() <= maxAddressBytes && (lower.starts_with("https://") || lower.starts_with("http://"));
}

std::string languageOfBlock(const MD_BLOCK_CODE_DETAIL& block) {
    auto name = asciiLower(textOfAttribute(block.lang));
    const bool isPlain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+#-_") == std::string::npos;
    return isPlain && name.size() <= 32 ? name : std::string();
}

/// Takes md4c's events. Telegram has no headings, lists or tables, so those are spelled with bold text and characters.
class MarkdownWriter {
public:
    explicit MarkdownWriter(StyledText& text) : m_text(text) {}

    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        auto style = m_open.back().style;
        switch (type) {
        case MD_BLOCK_QUOTE:
            beginBlock();
            style.quote = true;
            break;
        case MD_BLOCK_UL: m_lists.emplace_back(); break;
        case MD_BLOCK_OL: m_lists.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start); break;
        case MD_BLOCK_LI: beginItem(*static_cast<const MD_BLOCK_LI_DETAIL*>(detail)); break;
        case MD_BLOCK_HR:
            beginBlock();
            write("———");
            break;
        case MD_BLOCK_H:
            beginBlock();
            style.bold = true;
            break;
        case MD_BLOCK_CODE:
            beginBlock();
            style.block = true;
            style.language = languageOfBlock(*static_cast<const MD_BLOCK_CODE_DETAIL*>(detail));
            break;
        case MD_BLOCK_P:
        case MD_BLOCK_TABLE: beginBlock(); break;
        case MD_BLOCK_TR:
            m_text.endLines(1, style);
            m_cells = 0;
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            write(m_cells++ > 0 ? " | " : "");
            style.bold = type == MD_BLOCK_TH;
            break;
        default: break;
        }
        if ((type == MD_BLOCK_UL || type == MD_BLOCK_OL) && m_lists.size() == 1 && m_text.size() != m_blockStart) {
            m_text.endLines(2, style);
        }
        m_open.push_back({std::move(style)});
    }

    void leaveBlock(MD_BLOCKTYPE type) {
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists.pop_back();
        }
        leave();
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) {
        Open span{m_open.back().style};
        if ((type == MD_SPAN_EM || type == MD_SPAN_STRONG) && m_text.last() < 0x80 &&
            QChar::isLetterOrNumber(m_text.last())) {
            // As in 2*3*4, which is arithmetic far more often than emphasis.
            span.closing = type == MD_SPAN_EM ? "*" : "**";
            write(span.closing);
        } else if (type == MD_SPAN_A) {
            beginLink(span, textOfAttribute(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href));
        } else if (type == MD_SPAN_IMG) {
            beginLink(span, textOfAttribute(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src));
        } else {
            span.style.italic |= type == MD_SPAN_EM;
            span.style.bold |= type == MD_SPAN_STRONG;
            span.style.struck |= type == MD_SPAN_DEL;
            span.style.code |= type == MD_SPAN_CODE;
        }
        span.start = m_text.size();
        m_open.push_back(std::move(span));
    }

    void leave() {
        if (m_open.size() == 1) {
            return;
        }
        if (m_open.back().start == m_text.size()) {
            write(m_open.back().whenEmpty);
        }
        const auto closing = std::move(m_open.back().closing);
        m_open.pop_back();
        write(closing);
    }

    void addText(MD_TEXTTYPE type, std::string_view text) {
        write(withTildesShown(type == MD_TEXT_ENTITY ? withoutEntity(text) : text));
    }

private:
    struct Open {
        TextStyle style;
        std::string closing;
        std::string whenEmpty;
        std::size_t start = 0;
    };

    void write(std::string_view text) {
        if (!text.empty()) {
            m_text.append(text, m_open.back().style);
        }
    }

    void beginBlock() {
        if (m_text.size() != m_blockStart) {
            m_text.endLines(m_lists.empty() ? 2 : 1, m_open.back().style);
        }
        m_blockStart = m_text.size();
    }

    void beginItem(const MD_BLOCK_LI_DETAIL& item) {
        constexpr std::size_t deepestIndent = 6;
        m_text.endLines(1, m_open.back().style);
        auto& number = m_lists.back();
        write(std::string(3 * std::min(m_lists.size() - 1, deepestIndent), ' '));
        write(number ? fmt::format("{}. ", (*number)++) : "• ");
        if (item.is_task != 0) {
            write(item.task_mark == ' ' ? "☐ " : "☑ ");
        }
        m_blockStart = m_text.size();
    }

    static void beginLink(Open& span, const std::string& address) {
        if (isLinkable(address) && span.style.link.empty()) {
            span.style.link = address;
            span.whenEmpty = address;
        } else if (!address.empty()) {
            span.closing = fmt::format(" ({})", address);
        }
    }

    StyledText& m_text;
    std::vector<Open> m_open{Open()};
    std::vector<std::optional<unsigned>> m_lists; ///< The next number of each that is ordered.
    std::size_t m_blockStart = m_text.size();     ///< Here a block needs no line end before it.
    std::size_t m_cells = 0;
};

MarkdownWriter* writerAt(void* context) {
    return static_cast<MarkdownWriter*>(context);
}

void appendMarkdown(StyledText& text, std::string_view source) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* context) {
        writerAt(context)->enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* context) {
        writerAt(context)->leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* context) {
        writerAt(context)->enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* context) {
        writerAt(context)->leave();
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* characters, MD_SIZE size, void* context) {
        writerAt(context)->addText(type, {characters, size});
        return 0;
    };
    const auto valid = toValidText(source);
    const auto strict = withSingleTildesHidden(withStrictTables(valid));
    const auto before = text.size();
    MarkdownWriter writer(text);
    // Some text, such as a lone "#", is all markup.
    if (md_parse(strict.data(), static_cast<MD_SIZE>(strict.size()), &parser, &writer) != 0 || text.size() == before) {
        text.append(valid);
    }
}

} // namespace

std::vector<TextPiece> formatted(std::span<const Passage> passages) {
    StyledText text;
    for (const auto& [words, markup] : passages) {
        text.endLines(1);
        if (markup == Markup::Markdown) {
            appendMarkdown(text, words);
        } else {
            text.append(words, {.bold = markup == Markup::Bold, .block = markup == Markup::Code});
        }
    }
    return text.pieces();
}

} // namespace bazilion::telegram
