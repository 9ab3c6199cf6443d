#include "app/cli/terminal/printable.h"
#include "core/text/utf8.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace bazilion::testing {

class PrintableTest : public QObject {
    Q_OBJECT

    static bool isHarmless(const std::string& text) {
        return text == toValidText(text) && std::ranges::none_of(QString::fromStdString(text), [](QChar character) {
                   return character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
               });
    }

private slots:
    void spellsOutControls() {
        QCOMPARE(cli::printable("a\x1b[2J\r\n\tb\u009b\x7f é"), "a\\x1b[2J\n\tb\\x9b\\x7f é");
        QCOMPARE(cli::unambiguous("ls\rrm \u202e\u200b"), "ls\\x0drm \\u{202e}\\u{200b}");
    }

    void noBytesSteerTheTerminal() {
        QVERIFY(rc::check([](const std::string& bytes) {
            const auto text = bytes + "\u009b" + bytes;
            RC_ASSERT(isHarmless(cli::printable(text)));
            RC_ASSERT(isHarmless(cli::unambiguous(text)));
            RC_ASSERT(cli::printable(cli::printable(text)) == cli::printable(text));
        }));
    }

    void jsonKeepsItsMeaning() {
        QVERIFY(rc::check([](const std::string& bytes) {
            const auto text = toValidText(bytes) + "\u009b\x7f";
            const auto line = cli::printableJson(text);
            RC_ASSERT(isHarmless(line));
            RC_ASSERT(must(parseJson(line)).get<std::string>() == text);
        }));
    }
};

BAZILION_TEST(PrintableTest);

} // namespace bazilion::testing

#include "printable_test.moc"
