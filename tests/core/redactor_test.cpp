#include "core/text/redactor.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

using namespace bazilion;

class RedactorTest : public QObject {
    Q_OBJECT

private slots:
    void aSecretWithinAnotherDoesNotSplitIt() {
        Redactor redactor;
        redactor.add("12345678");
        redactor.add("sk-12345678-tail");
        redactor.add("none");
        QCOMPARE(redactor.apply("sk-12345678-tail, 12345678, none"), "[redacted], [redacted], none");
    }

    void aStreamIsRedactedHoweverItIsCut() {
        Redactor redactor;
        redactor.add("abcabcabd");
        redactor.add("dddddddd");
        QVERIFY(rc::check([&] {
            std::string whole;
            std::string pending;
            std::string shown;
            const auto pieces = rc::gen::element<std::string>("abc", "ab", "d", "dddd", "abcabcabd", "x");
            for (const auto& piece : *rc::gen::container<std::vector<std::string>>(pieces)) {
                whole += piece;
                pending += piece;
                shown += redactor.takeSafePart(pending);
            }
            RC_ASSERT(shown + redactor.apply(pending) == redactor.apply(whole));
        }));
    }
};

BAZILION_TEST(RedactorTest);
#include "redactor_test.moc"
