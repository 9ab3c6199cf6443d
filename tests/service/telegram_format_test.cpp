#include "core/text/strings.h"
#include "service/domain/telegram/formatting.h"
#include "tests/support/scripted_telegram.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class TelegramFormatTest : public QObject {
    Q_OBJECT

    static std::vector<telegram::TextPiece> piecesOf(const std::string& text,
                                                     telegram::Markup markup = telegram::Markup::Markdown) {
        return telegram::formatted(std::array{telegram::Passage{text, markup}});
    }

    /// Of all the pieces together. Throws at one that Telegram would refuse.
    static std::string shownOf(const std::vector<telegram::TextPiece>& pieces) {
        std::string all;
        for (const auto& [html, plain] : pieces) {
            const auto shown = shownByTelegram(html);
            if (!shown || trimmed(*shown).empty() ||
                std::max(utf16Length(html), utf16Length(plain)) > telegram::maxPieceUnits) {
                throw std::runtime_error("Telegram would refuse: " + html);
            }
            all += *shown;
        }
        return all;
    }

    static std::string timesOver(std::string_view text, std::size_t count) {
        return replaceAll(std::string(count, '.'), ".", text);
    }

private slots:
    void markdownBecomesTelegramsHtml() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"**b** *i* ~~s~~ `c`", "<b>b</b> <i>i</i> <s>s</s> <code>c</code>"},
            {"**b `c` b**", "<b>b </b><code>c</code><b> b</b>"},
            {"# Plan\ntext\nmore\n\n---", "<b>Plan</b>\n\ntext\nmore\n\n———"},
            {"Do:\n\n- a\n  - b\n- [x] c\n\n3. d\n4. e", "Do:\n\n• a\n   • b\n• ☑ c\n\n3. d\n4. e"},
            {"> q\n> > r\n\nafter", "<blockquote>q\n\nr</blockquote>\n\nafter"},
            {"```C++\na < b\n```", "<pre><code class=\"language-c++\">a &lt; b</code></pre>"},
            {"| a | b |\n|---|---|\n| 1 | 2 |", "<b>a</b> | <b>b</b>\n1 | 2"},
            {"[x](https://a.test/?p=\"1\"&q)", "<a href=\"https://a.test/?p=%221%22&amp;q\">x</a>"},
            {"[x](tg://user?id=1) ![y](a.png)", "x (tg://user?id=1) y (a.png)"},
            {"<b>raw</b> &amp; &copy;", "&lt;b&gt;raw&lt;/b&gt; &amp; &amp;copy;"},
            {"Results:\n| a | b |\n|:-|-:|\n| 1 | 2 |", "Results:\n\n<b>a</b> | <b>b</b>\n1 | 2"},
            {"`a~b` [c~d](https://a.test/~e)", "<code>a~b</code> <a href=\"https://a.test/~e\">c~d</a>"},
            {"\\~5 or ~**$5**", "~5 or ~<b>$5</b>"},
            {"#", "#"},
        };
        for (const auto& [markdown, html] : cases) {
            QCOMPARE(piecesOf(markdown).at(0).html, html);
        }
        QCOMPARE(piecesOf("[x](https://a.test) <https://b.test>").at(0).plain, "x (https://a.test) https://b.test");
    }

    void whatOnlyLooksLikeMarkupStaysAsItIs() {
        for (const std::string text :
             {"x_y <b & 2*3", "an `unclosed backtick", "2*3*4 and 2**3**4", "a_b_c.py", "~5 to ~10 minutes",
              "~/a and ~/b", "HEAD~1 with HEAD~3", "价格100~200元，时间3~5天"}) {
            QCOMPARE(shownOf(piecesOf(text)), text);
        }
    }

    void longTextsAreSplitAndLoseNothing() {
        for (const auto& text : {timesOver("😀", 3000), timesOver("&", 5000), timesOver("word ", 2000) + "end"}) {
            QVERIFY(piecesOf(text).size() > 1);
            QCOMPARE(shownOf(piecesOf(text)), text);
        }
        const auto code = timesOver("if (a < b) { c(); }\n", 450) + "end";
        const auto pieces = piecesOf("```js\n" + code + "\n```");
        QCOMPARE(shownOf(pieces), code);
        for (const auto& piece : pieces) {
            QVERIFY(piece.html.starts_with("<pre><code class=\"language-js\">if (a"));
        }
        for (const auto& piece : piecesOf(timesOver("👩‍👩‍👧", 1500))) {
            QVERIFY(piece.plain.starts_with("👩‍👩‍👧") && piece.plain.ends_with("👩‍👩‍👧"));
        }
        for (const auto& piece : piecesOf(timesOver("`a` ", 300))) {
            QVERIFY(std::ranges::count(piece.html, '/') <= 100);
        }
    }

    void anyMarkdownGivesValidPiecesWithEveryWord() {
        const std::vector<std::string> tokens{"*",
                                              "**",
                                              "_",
                                              "~~",
                                              "`",
                                              "\n```\n",
                                              "\n",
                                              "\n\n",
                                              "\n> ",
                                              "\n- ",
                                              "\n1. ",
                                              "\n# ",
                                              "\n    ",
                                              " ",
                                              "<",
                                              ">",
                                              "&",
                                              "\"",
                                              "\\",
                                              "[",
                                              "]",
                                              "<b>",
                                              "</i>",
                                              "\r\n",
                                              "&amp;",
                                              "\xFF",
                                              "😀",
                                              "é",
                                              "\t",
                                              "![",
                                              "](https://a.test/é&)",
                                              "](x)",
                                              "\u200D",
                                              timesOver("数", 1500),
                                              timesOver("<", 900)};
        QVERIFY(rc::check([&] {
            std::string text;
            for (const auto& token : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(tokens))) {
                text += token + (*rc::gen::arbitrary<bool>() ? "Q" : "");
            }
            const auto shown = shownOf(piecesOf(text));
            // The line that opens a block of code names its language, and is not shown.
            if (!replaceAll(text, "\n```\n", "").contains("```") && !text.contains("~~~")) {
                RC_ASSERT(std::ranges::count(shown, 'Q') == std::ranges::count(text, 'Q'));
            }
        }));
    }

    void anyBytesGiveValidPieces() {
        QVERIFY(rc::check([](const std::string& bytes) {
            for (const auto markup : {telegram::Markup::None, telegram::Markup::Code, telegram::Markup::Markdown}) {
                RC_ASSERT(shownOf(piecesOf("Q\n\n" + bytes, markup)).starts_with('Q'));
            }
        }));
        for (const auto* opening : {"> ", "- ", "[", "*a "}) {
            CHECK_CONTAINS(shownOf(piecesOf(timesOver(opening, 5000) + "deep")), "deep");
        }
    }
};

BAZILION_TEST(TelegramFormatTest);
#include "telegram_format_test.moc"
