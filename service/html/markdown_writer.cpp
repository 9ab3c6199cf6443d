#include "service/html/markdown_writer.h"

#include "core/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace bazilion::html {
namespace {

std::string oneLine(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).simplified().toStdString();
}

std::string indented(std::string_view text, std::string_view first, std::string_view others) {
    std::string lines;
    for (const auto line : splitLines(text)) {
        lines.append(lines.empty() ? first : others).append(line);
    }
    return lines;
}

/// Backticks that the code cannot close.
std::string fenceFor(std::string_view code, std::string fence) {
    while (code.contains(fence)) {
        fence += fence;
    }
    return fence;
}

bool isBlock(GumboTag tag) {
    constexpr std::array blocks{
        GUMBO_TAG_P,          GUMBO_TAG_DIV,    GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_MAIN,
        GUMBO_TAG_HEADER,     GUMBO_TAG_FOOTER, GUMBO_TAG_ASIDE,   GUMBO_TAG_NAV,     GUMBO_TAG_FIGURE,
        GUMBO_TAG_FIGCAPTION, GUMBO_TAG_DL,     GUMBO_TAG_DT,      GUMBO_TAG_DD,      GUMBO_TAG_DETAILS,
        GUMBO_TAG_SUMMARY,    GUMBO_TAG_FORM,   GUMBO_TAG_ADDRESS, GUMBO_TAG_LI,      GUMBO_TAG_TR,
        GUMBO_TAG_TD,         GUMBO_TAG_TH,     GUMBO_TAG_CAPTION, GUMBO_TAG_CENTER,  GUMBO_TAG_FIELDSET};
    return std::ranges::count(blocks, tag) > 0;
}

class MarkdownWriter {
public:
    MarkdownWriter(const QUrl& base, bool keepsFurniture, int depth = 0)
        : m_base(base), m_keepsFurniture(keepsFurniture), m_depth(depth) {}

    std::string inside(const GumboNode& node) const { return std::string(trimmed(untrimmed(node))); }

private:
    std::string untrimmed(const GumboNode& node) const {
        MarkdownWriter inner(m_base, m_keepsFurniture, m_depth + 1);
        // Text at the start may follow a word, so its space counts.
        inner.m_text = "\x01";
        inner.addChildren(node);
        return inner.m_text.substr(1);
    }

    void addChildren(const GumboNode& node) {
        for (const auto* child : childrenOf(node)) {
            if (isText(*child)) {
                addWords(child->v.text.text);
            } else if (m_depth < maxDepth && !isInvisible(*child) && (m_keepsFurniture || !isFurniture(*child))) {
                ++m_depth;
                addElement(*child);
                --m_depth;
            }
        }
    }

    void addWords(std::string_view words) {
        for (const char character : words) {
            if (!std::string_view(" \t\r\n\f").contains(character)) {
                m_text += character;
            } else if (!m_text.ends_with(' ') && !m_text.ends_with('\n')) {
                m_text += ' ';
            }
        }
    }

    void endLine(std::string_view breaks) { m_text.erase(m_text.find_last_not_of(" \n") + 1).append(breaks); }

    void addBlock(std::string_view text) {
        if (!text.empty()) {
            endLine("\n\n");
            m_text.append(text).append("\n\n");
        }
    }

    /// The marks hug the text, and its spaces stay outside them.
    void addMarked(const GumboNode& node, std::string_view before, std::string_view after) {
        const auto text = untrimmed(node);
        addWords(std::string_view(text).substr(0, text.find_first_not_of(" \n")));
        if (const auto words = oneLine(text); !words.empty()) {
            m_text.append(before).append(words).append(after);
            addWords(std::string_view(text).substr(text.find_last_not_of(" \n") + 1));
        }
    }

    void addElement(const GumboNode& node) {
        const auto tag = tagOf(node);
        switch (tag) {
        case GUMBO_TAG_H1:
        case GUMBO_TAG_H2:
        case GUMBO_TAG_H3:
        case GUMBO_TAG_H4:
        case GUMBO_TAG_H5:
        case GUMBO_TAG_H6:
            addBlock(indented(oneLine(inside(node)), std::string(tag - GUMBO_TAG_H1 + 1, '#') + ' ', ""));
            break;
        case GUMBO_TAG_BR: m_text += '\n'; break;
        case GUMBO_TAG_HR: addBlock("---"); break;
        case GUMBO_TAG_B:
        case GUMBO_TAG_STRONG: addMarked(node, "**", "**"); break;
        case GUMBO_TAG_I:
        case GUMBO_TAG_EM: addMarked(node, "*", "*"); break;
        case GUMBO_TAG_S:
        case GUMBO_TAG_DEL: addMarked(node, "~~", "~~"); break;
        case GUMBO_TAG_CODE: addCode(node); break;
        case GUMBO_TAG_PRE: addListing(node); break;
        case GUMBO_TAG_A: addLink(node); break;
        case GUMBO_TAG_IMG: addImage(node); break;
        case GUMBO_TAG_UL:
        case GUMBO_TAG_OL: addList(node); break;
        case GUMBO_TAG_BLOCKQUOTE: addBlock(indented(inside(node), "> ", "> ")); break;
        case GUMBO_TAG_TABLE: addTable(node); break;
        default: isBlock(tag) ? addBlock(inside(node)) : addChildren(node);
        }
    }

    void addCode(const GumboNode& node) {
        const auto fence = fenceFor(textUnder(node), "`");
        addMarked(node, fence, fence);
    }

    void addListing(const GumboNode& node) {
        auto code = textUnder(node);
        code.erase(code.find_last_not_of('\n') + 1);
        addBlock(fmt::format("{0}\n{1}\n{0}", fenceFor(code, "```"), code));
    }

    /// Empty for an anchor within the page, a script or inline data.
    std::string targetOf(const GumboNode& node, const char* attribute) const {
        const auto* given = attributeOf(node, attribute);
        if (given == nullptr || trimmed(given).starts_with('#')) {
            return {};
        }
        const auto url = m_base.resolved(QUrl(QString::fromUtf8(given).trimmed()));
        const bool isUseful = url.scheme().startsWith(u"http") || url.scheme() == u"mailto";
        return isUseful ? url.toEncoded().replace('(', "%28").replace(')', "%29").toStdString() : "";
    }

    void addLink(const GumboNode& node) {
        const auto target = targetOf(node, "href");
        target.empty() ? addChildren(node) : addMarked(node, "[", "](" + target + ')');
    }

    void addImage(const GumboNode& node) {
        const auto* description = attributeOf(node, "alt");
        if (const auto words = oneLine(description != nullptr ? description : ""); !words.empty()) {
            m_text += fmt::format("![{}]({})", words, targetOf(node, "src"));
        }
    }

    void addList(const GumboNode& node) {
        const auto* start = attributeOf(node, "start");
        qint64 number = start != nullptr ? QByteArray(start).toInt() : 1;
        std::string items;
        for (const auto* child : childrenOf(node)) {
            const auto text = isText(*child) ? oneLine(child->v.text.text) : isInvisible(*child) ? "" : inside(*child);
            if (!text.empty()) {
                const auto mark = tagOf(node) == GUMBO_TAG_OL ? fmt::format("{}. ", number++) : "- ";
                const auto tight = text.contains("```") ? text : replaceAll(text, "\n\n", "\n");
                items += indented(tight, mark, std::string(mark.size(), ' ')) + '\n';
            }
        }
        addBlock(trimmed(items));
    }

    void addTable(const GumboNode& table) {
        std::vector<const GumboNode*> rows;
        bool isLayout = false;
        forEachElement(table, [&](const GumboNode& node) {
            isLayout = isLayout || (&node != &table && tagOf(node) == GUMBO_TAG_TABLE) || tagOf(node) == GUMBO_TAG_PRE;
            if (tagOf(node) == GUMBO_TAG_TR || tagOf(node) == GUMBO_TAG_CAPTION) {
                rows.push_back(&node);
            }
            return !isLayout;
        });
        if (isLayout) {
            addBlock(inside(table));
            return;
        }
        std::string lines;
        for (const auto* row : rows) {
            if (tagOf(*row) == GUMBO_TAG_CAPTION) {
                addBlock(inside(*row));
            } else if (!isInvisible(*row)) {
                lines += tableRow(*row, lines.empty());
            }
        }
        addBlock(trimmed(lines));
    }

    std::string tableRow(const GumboNode& row, bool isFirst) const {
        std::string line = "|";
        std::string rule = "|";
        for (const auto* cell : childrenOf(row)) {
            if (tagOf(*cell) == GUMBO_TAG_TD || tagOf(*cell) == GUMBO_TAG_TH) {
                line += ' ' + replaceAll(oneLine(inside(*cell)), "|", "\\|") + " |";
                rule += " --- |";
            }
        }
        return line + '\n' + (isFirst ? rule + '\n' : "");
    }

    const QUrl& m_base;
    bool m_keepsFurniture;
    int m_depth;
    std::string m_text;
};

} // namespace

std::string pageAsMarkdown(const GumboNode& root, const QUrl& address) {
    std::string title;
    QUrl base = address;
    forEachElement(root, [&](const GumboNode& node) {
        if (const auto* href = attributeOf(node, "href"); tagOf(node) == GUMBO_TAG_BASE && href != nullptr) {
            base = address.resolved(QUrl(href));
        } else if (tagOf(node) == GUMBO_TAG_TITLE) {
            title = oneLine(textUnder(node));
        }
        return tagOf(node) != GUMBO_TAG_BODY;
    });
    auto text = MarkdownWriter(base, false).inside(*mainContentOf(root));
    if (text.empty()) {
        text = MarkdownWriter(base, true).inside(root);
    }
    return title.empty() || text.starts_with("# " + title) ? text : fmt::format("# {}\n\n{}", title, text);
}

} // namespace bazilion::html
