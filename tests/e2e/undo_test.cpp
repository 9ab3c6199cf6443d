#include "tests/e2e/harness/workstation.h"
#include "tests/support/reviewing.h"

namespace bazilion::testing {

class TakingBackTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnIsShownAndUndone() {
        Workstation station;
        station.setUp();
        putFile(station.project / "a", "one\n");
        station.model.then(Script::calling("bash", {{"command", "printf 'two\\033[2J\\n' > a; echo b > b"}}));
        station.model.then(Script::answer("Done."));
        const auto turn = station.chat("Change it");
        QCOMPARE(turn.out, "Done.\n");
        CHECK_CONTAINS(turn.err, "2 files changed\n    a  (+1 -1)\n    b  (added, +1 -0)\n");
        const auto id = stringAt(station.json({"checkpoint", "list", "coder"}).at("items").at(0), "id");
        const auto diff = station.run({"checkpoint", "diff", id, "--path", "a"}).out;
        CHECK_CONTAINS(diff, "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-one\n+two");
        CHECK_LACKS(diff, "\033");

        CHECK_CONTAINS(station.run({"checkpoint", "undo", id}).verdict(), "--yes");
        putFile(station.project / "b", "mine");
        const auto refused = station.run({"checkpoint", "undo", id, "--yes"});
        QCOMPARE(refused.code, 3);
        CHECK_CONTAINS(refused.err, "stay as they are:\n    b\n");
        const auto undo = stringAt(station.json({"checkpoint", "undo", id, "--yes", "--skip-conflicts"}), "id");
        QCOMPARE(fileBytes(station.project / "a") + fileBytes(station.project / "b"), "one\nmine");
        CHECK_CONTAINS(station.run({"checkpoint", "undo", undo, "--yes"}).out, "Put back 1 file.");
        QCOMPARE(station.json({"checkpoint", "prune", "--all", "--yes"}).at("count"), Json(3));
    }

    void aLessonIsReviewedApprovedAndRevoked() {
        Workstation station;
        station.setUp();
        proposeInReviews(station.model, {{"private", "Use tabs."}});
        station.chat("Always use tabs");
        const auto id = stringAt(station.json({"lesson", "review", "coder"}).at("items").at(0), "id");
        CHECK_CONTAINS(station.run({"attention", "list"}).out, "bazilion lesson approve " + id);
        CHECK_CONTAINS(station.run({"lesson", "show", id}).out, "  | Always use tabs");
        CHECK_CONTAINS(station.run({"lesson", "approve", id}).verdict(), "--yes");
        CHECK_CONTAINS(station.run({"lesson", "approve", id, "--text", "Indent with tabs.", "--yes"}).out, "prompt");
        CHECK_CONTAINS(station.run({"lesson", "list", "coder"}).out, "Indent with tabs.");
        QCOMPARE(station.run({"lesson", "reject", id}).code, 3);
        QCOMPARE(station.json({"lesson", "revoke", id}).at("status"), Json("revoked"));
        CHECK_CONTAINS(station.run({"lesson", "auto", "coder", "--every", "5"}).out, "every 5 successful");
    }

    void aBackupMovesToAnotherHome() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("Noted."));
        station.chat("Remember me");
        const std::string file = station.scratch / "home.backup";
        CHECK_CONTAINS(station.run({"backup", "create", file}).verdict(), "exit 2: ");
        CHECK_CONTAINS(station.run({"backup", "create", file}, "\xEF\xBB\xBFopen sesame\r\n").out, "1 Team, 1 Agent");
        QCOMPARE(station.run({"backup", "restore", file, "--yes"}, "open sesame").code, 3);
        station.run({"service", "stop"});
        CHECK_CONTAINS(station.run({"backup", "restore", file}, "open sesame").verdict(), "--yes");

        const Workstation other;
        CHECK_CONTAINS(other.run({"backup", "restore", file}, "wrong").verdict(), "passphrase does not open");
        QVERIFY(std::filesystem::is_empty(other.home));
        QCOMPARE(other.json({"backup", "restore", file}, "open sesame\n").at("teams"), Json(1));
        QVERIFY(other.run({"service", "status"}).code != 0);
        CHECK_CONTAINS(other.run({"conversation", "show", "coder"}).out, "> Remember me\nNoted.");
        QCOMPARE(other.run({"backup", "check", file}, "open sesame").code, 0);
    }
};

BAZILION_TEST(TakingBackTest);

} // namespace bazilion::testing

#include "undo_test.moc"
