#include "core/text/line_splitter.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

using namespace bazilion;
using namespace std::string_literals;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void anyBytesBecomeValidText() {
        QCOMPARE(toValidText("a\0\xFF"s + "b é \xED\xA0\x80"), "a\uFFFD\uFFFDb é \uFFFD\uFFFD\uFFFD"s);
        QVERIFY(rc::check([](const std::string& bytes) {
            const auto text = toValidText(bytes);
            RC_ASSERT(Json::parse(Json(text).dump()) == text);
            RC_ASSERT(toValidText(text) == text);
        }));
    }

    void cutsSplitNoCharacter() {
        QVERIFY(rc::check([](const std::string& bytes) {
            const auto text = toValidText(bytes) + "é数😀";
            const auto limit = *rc::gen::inRange<std::size_t>(0, text.size() + 2);
            for (const auto cut : {utf8Prefix(text, limit), utf8Suffix(text, limit)}) {
                RC_ASSERT(cut.size() <= limit);
                RC_ASSERT(cut.size() + 3 >= std::min(limit, text.size()));
                RC_ASSERT(toValidText(cut) == std::string(cut));
            }
        }));
    }

    void linesDoNotDependOnHowTheStreamIsCut() {
        QVERIFY(rc::check([] {
            const auto stream = *rc::gen::container<std::string>(rc::gen::element('a', 'b', 'c', 'd', '\n')) + "\n";
            std::vector<std::string> expected;
            for (const auto line : splitLines(stream)) {
                expected.emplace_back(line.size() > 6 ? "too long" : trimmed(line));
            }
            LineSplitter splitter(5);
            std::vector<std::string> lines;
            for (std::size_t fed = 0, size = 0; fed < stream.size(); fed += size) {
                size = *rc::gen::inRange<std::size_t>(1, 9);
                splitter.append(std::string_view(stream).substr(fed, size));
                while (const auto line = splitter.next()) {
                    lines.emplace_back(line->tooLong ? "too long" : line->text);
                }
            }
            RC_ASSERT(lines == expected);
        }));
    }

    void filesReadAsPeopleSaveThem() {
        QCOMPARE(decodeTextFile("a\rb\r\n"), "a\nb\n"s);
        QCOMPARE(decodeTextFile("\xEF\xBB\xBFé\r\nb"), "é\nb"s);
        QCOMPARE(decodeTextFile("\xFF\xFE\xE9\0\r\0\n\0b\0"s), "é\nb"s);
        QCOMPARE(decodeTextFile("\xFE\xFF\0\xE9\0\n\0b"s), "é\nb"s);
    }

    void namesMatchInAnyCase() { QCOMPARE(foldCase("ÉMILE"), foldCase("e\u0301mile")); }
};

BAZILION_TEST(TextTest);
#include "text_test.moc"
