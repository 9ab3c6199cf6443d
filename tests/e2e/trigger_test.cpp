#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class TriggerCommandsTest : public QObject {
    Q_OBJECT

    static std::string addDaily(const Office& office) {
        return stringAt(office.json({"trigger", "add", "ada", "--every", "86400", "--message", "Check the build"}),
                        "id");
    }

private slots:
    void nextPrintsUtcTimes() {
        Workstation station;
        station.environment.insert("TZ", "Asia/Tokyo");
        const auto next = [&](const std::string& from) {
            return Words{"trigger",       "next",   "--cron", "30 2 * * *", "--timezone",
                         "Europe/Berlin", "--from", from,     "--count",    "2"};
        };
        QCOMPARE(station.run(next("2027-03-27T12:00:00Z")).out, "2027-03-28T01:00:00Z\n2027-03-29T00:30:00Z\n");
        QCOMPARE(station.json(next("2027-10-30T14:00+02:00")),
                 (Json{{"items", Json::array({"2027-10-31T00:30:00Z", "2027-11-01T01:30:00Z"})}}));
        // With no offset, a time is in the zone that is given, or else in this computer's.
        QCOMPARE(station.json(next("2027-01-10T02:29")).at("items").at(0), "2027-01-10T01:30:00Z");
        QCOMPARE(station.json(next("2027-01-10T02:31")).at("items").at(0), "2027-01-11T01:30:00Z");
        QCOMPARE(station.run({"trigger", "next", "--at", "2127-01-10T09:00", "--from", "2127-01-01"}).out,
                 "2127-01-10T00:00:00Z\n");
        CHECK_CONTAINS(station.run({"__complete", "trigger", "next", "--timezone", "Europe/Be"}).out,
                       "Europe/Berlin\n");
    }

    void aBadScheduleIsRefusedByName() {
        const Office office;
        const std::vector<std::pair<Words, std::string>> cases{
            {{"--cron", "61 * * * *"}, "minute \"61\""},
            {{"--cron", "0 0 30 2 *"}, "never fires"},
            {{"--cron", "@daily", "--timezone", "Mars/Olympus"}, "Mars/Olympus"},
            {{"--every", "0"}, "second"},
            {{"--at", "tomorrow"}, "--at cannot be \"tomorrow\""},
            {{"--at", "2001-01-01"}, "pas"},
            {{"--every", "5", "--cron", "@daily"}, "exactly one"},
            {{}, "exactly one"},
        };
        for (auto [words, complaint] : cases) {
            words.insert(words.begin(), {"trigger", "add", "ada", "--message", "Go"});
            const auto refused = office.run(words);
            CHECK_CONTAINS(refused.verdict(), "exit 2: ");
            CHECK_CONTAINS(refused.err, complaint);
        }
        QCOMPARE(office.items({"trigger", "list"}), Json::array());
    }

    void anEditKeepsWhatItDoesNotName() {
        const Office office;
        const Words add{"trigger", "add", "ada", "--cron", "@yearly", "--timezone", "Asia/Tokyo", "--message", "-"};
        const auto id = stringAt(office.json(add, "Plan the year"), "id");
        CHECK_CONTAINS(office.run({"trigger", "edit", id, "--cron", "0 9 2 1 *"}).out, "0 9 2 1 * (Asia/Tokyo)");
        CHECK_CONTAINS(office.run({"trigger", "edit", id, "--timezone", "UTC"}).out, "0 9 2 1 * (UTC)");
        CHECK_CONTAINS(office.run({"trigger", "show", id}).out, "| Plan the year\n");
        CHECK_CONTAINS(office.run({"trigger", "edit", id, "--every", "7200", "--message", "Rest"}).out, "every 2 h");
        QCOMPARE(office.run({"__complete", "trigger", "run", ""}).out, id + "\tRest\n");

        QCOMPARE(office.run({"trigger", "disable", id}).out, "Disabled.\n");
        CHECK_CONTAINS(office.run({"trigger", "list"}).out, "demo/ada  every 2 h  disabled");
        QCOMPARE(office.items({"trigger", "list", "coder"}), Json::array());
        QVERIFY(office.json({"trigger", "enable", id}).at("nextAt").is_string());
        QCOMPARE(office.run({"trigger", "rm", id}).code, 2);
        office.json({"trigger", "rm", id, "--yes"});
        QCOMPARE(office.run({"trigger", "show", id}).code, 2);
    }

    void aRunIsInTheHistoryAndIsMentionedInTheChat() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        office.cast("ada", {Script::answer("The build is green.")});
        const auto id = addDaily(office);
        Terminal chat(office.launch({"agent", "chat", "ada"}));
        chat.await(chatPrompt);
        CHECK_CONTAINS(office.run({"trigger", "run", id}).out, "bazilion trigger history " + id);
        QVERIFY(eventually([&] { return office.items({"trigger", "history", id}).at(0).at("state") == "completed"; }));
        CHECK_CONTAINS(office.run({"trigger", "history", id}).out, "Run by hand.");

        const auto conversation = stringAt(office.items({"trigger", "history", id}).at(0), "conversationId");
        chat.await("works on a trigger. Read it with: bazilion conversation show ada " + conversation);
        CHECK_CONTAINS(office.run({"conversation", "show", "ada", conversation}).out, "The build is green.");
        CHECK_CONTAINS(office.run({"conversation", "list", "ada"}).out, "  trigger  ");
    }

    void aRunMeetsThePolicy() {
        const Office office;
        const auto id = addDaily(office);
        office.setEdge("user", "agent:ada", "none");
        QCOMPARE(office.run({"trigger", "run", id}).code, 4);
        office.setEdge("user", "agent:ada", "approval_required");
        CHECK_CONTAINS(office.run({"trigger", "run", id}).out, "It is held.");
        CHECK_CONTAINS(office.run({"approval", "list"}).out, "trigger");
    }
};

BAZILION_TEST(TriggerCommandsTest);

} // namespace bazilion::testing

#include "trigger_test.moc"
