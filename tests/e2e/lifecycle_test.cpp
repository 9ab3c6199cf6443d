#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class LifecycleCommandsTest : public QObject {
    Q_OBJECT

    static std::size_t edgeCount(const Office& office, const std::string& team) {
        return office.json({"team", "policy", "show", team}).at("edges").size();
    }

private slots:
    void aProfileKeepsWhatAnEditLeavesOut() {
        const Office office;
        office.json({"profile", "create", "desk", "--model", "fake:m", "--outside-input", "on", "--peers", "off",
                     "--skill", "pdf", "--skill", "sql"});
        const auto edited = office.json({"profile", "edit", "desk", "--user-output", "OFF"});
        QCOMPARE(edited.at("communication"), (Json{{"userInput", true},
                                                   {"userOutput", false},
                                                   {"outsideInput", true},
                                                   {"outsideOutput", false},
                                                   {"peers", false}}));
        CHECK_CONTAINS(office.run({"profile", "show", "desk"}).out, "pdf, sql");
        QCOMPARE(office.json({"profile", "edit", "desk", "--skills", "all"}).at("skills").at("mode"), "all");
        CHECK_CONTAINS(office.run({"profile", "edit", "desk", "--skills", "selected"}).out, "pdf, sql");
        QCOMPARE(office.json({"profile", "edit", "desk", "--skills", "none"}).at("skills").at("selected"),
                 Json::array());

        office.json({"agent", "spawn", "--profile", "desk", "--team", "demo", "--name", "dee"});
        const auto policy = office.run({"team", "policy", "show", "demo"}).out;
        CHECK_CONTAINS(policy, "outside → dee");
        CHECK_LACKS(policy, "dee →");
    }

    void deletingABuiltInProfileUndoesItsEdits() {
        const Workstation station;
        CHECK_LACKS(station.run({"profile", "list"}).out, "software-lead");
        CHECK_CONTAINS(station.run({"profile", "list", "--all"}).out, "software-lead");
        const auto original = station.json({"profile", "show", "software-lead"});
        QCOMPARE(station.json({"profile", "edit", "software-lead", "--name", "Boss"}).at("name"), "Boss");
        Terminal removal(station.launch({"profile", "delete", "software-lead"}));
        QCOMPARE(removal.await("Undo the edits").answer("[y/N]: ", "y").finish(), 0);
        QCOMPARE(station.json({"profile", "show", "software-lead"}), original);
    }

    void placementsAndMoves() {
        const Office office;
        office.json({"team", "add", "lab"});
        office.json(
            {"agent", "spawn", "--profile", "default", "--team", "lab", "--name", "eve", "--placement", "isolated"});
        QCOMPARE(edgeCount(office, "lab"), 0U);
        CHECK_CONTAINS(office.refusal({"agent", "spawn", "--profile", "default", "--team", "lab", "--name", "x",
                                       "--expected-revision", "1"}),
                       "exit 3: ");
        for (const auto* flag : {"--expected-revision", "--expected-target-revision"}) {
            CHECK_CONTAINS(office.refusal({"agent", "move", "ada", "--team", "lab", flag, "1"}), "exit 3: ");
        }
        const auto id = office.json({"agent", "show", "ada"}).at("id");
        const auto moved = office.json({"agent", "move", "ada", "--team", "lab", "--placement", "open"});
        QCOMPARE(moved.at("id"), id);
        QCOMPARE(moved.at("teamId"), "lab");
        QCOMPARE(edgeCount(office, "lab"), 6U);
        QCOMPARE(edgeCount(office, "demo"), 2U);
    }

    void anArchivedAgentIsHiddenAndGetsNoTurn() {
        const Office office;
        QCOMPARE(office.json({"agent", "archive", "ada"}).at("status"), "archived");
        QCOMPARE(office.items({"agent", "list"}).size(), 1U);
        CHECK_CONTAINS(office.run({"agent", "list", "--all"}).out, "archived");
        CHECK_CONTAINS(office.run({"team", "policy", "show", "demo"}).out, "user → ada (archived)");
        CHECK_CONTAINS(office.run({"agent", "chat", "ada", "--message", "hi"}).verdict(), "exit 4: ");
        QCOMPARE(office.run({"send", "coder", "ada", "hi", "--json"}).json().at("reasonCode"), "agent_archived");
        QCOMPARE(office.json({"agent", "unarchive", "ada"}).at("status"), "idle");
    }

    void aDeletionCommitsAgainstWhatItAskedAbout() {
        const Office office;
        QCOMPARE(Terminal(office.launch({"agent", "delete", "ada"})).await("demo/ada").answer("[y/N]: ", "").finish(),
                 1);
        Terminal overtaken(office.launch({"agent", "delete", "ada"}));
        overtaken.await("[y/N]: ");
        office.setEdge("agent:ada", "outside", "allow");
        QCOMPARE(overtaken.type("y\r").finish(), 3);
        QCOMPARE(office.run({"agent", "delete", "ada", "--yes"}).out, "Deleted the Agent ada.\n");
        QCOMPARE(edgeCount(office, "demo"), 2U);
    }

    void removingALinkedTeamLeavesItsProject() {
        const Office office;
        putFile(office.project / "work.txt", "mine");
        office.json({"agent", "delete", "coder", "--yes"});
        office.json({"agent", "archive", "ada"});
        CHECK_CONTAINS(office.refusal({"team", "rm", "demo", "--yes"}), "exit 3: ");
        office.json({"agent", "delete", "ada", "--yes"});
        CHECK_CONTAINS(office.refusal({"team", "rm", "demo", "--yes", "--expected-revision", "1"}), "exit 3: ");
        office.json({"team", "rm", "demo", "--yes", "--expected-revision", std::to_string(office.revision())});
        QCOMPARE(office.items({"team", "list"}), Json::array());
        QCOMPARE(fileBytes(office.project / "work.txt"), "mine");
    }
};

BAZILION_TEST(LifecycleCommandsTest);

} // namespace bazilion::testing

#include "lifecycle_test.moc"
