#include "core/text/strings.h"
#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class TemplateCommandsTest : public QObject {
    Q_OBJECT

    const std::string m_duo = fileBytes(sourcePath("tests/e2e/data/duo.json"));

    static Json importText(const Workstation& station, std::string_view text) {
        return station.json({"team-template", "import", "-", "--apply"}, std::string(text));
    }

private slots:
    void anImportChangesOnlyWithApply() {
        const Office office;
        const auto preview = office.run({"team-template", "import", "-"}, std::string(m_duo));
        CHECK_CONTAINS(preview.out, "ada → bob");
        CHECK_CONTAINS(preview.out, "Nothing was changed.");
        QCOMPARE(office.run({"team-template", "show", "duo"}).code, 2);
        QCOMPARE(importText(office, m_duo).at("revision"), 1);
        CHECK_CONTAINS(office.run({"team-template", "show", "duo"}).out, "ada → bob   approval_required");
        CHECK_CONTAINS(office.run({"team-template", "list"}).out, "ada, bob");
    }

    void filesOpenAsPeopleSaveThem() {
        const Office office;
        importText(office, m_duo);
        const auto windows = replaceAll(m_duo, "\n", "\r\n");
        const auto wide = QString::fromStdString("\xEF\xBB\xBF" + windows);
        const std::string utf16(reinterpret_cast<const char*>(wide.utf16()), static_cast<std::size_t>(wide.size()) * 2);
        for (const auto& bytes : {"\xEF\xBB\xBF" + windows, "\xFF\xFE" + utf16}) {
            putFile(office.project / "my duo.json", bytes);
            QCOMPARE(office.json({"team-template", "import", "my duo.json"}).at("differences"), Json::array());
        }
    }

    void aBadFileIsRefusedByName() {
        const Office office;
        const std::vector<std::array<std::string, 3>> cases{
            {R"("targetKey": "b")", R"("targetKey": "zed")", "\"zed\""},
            {R"("targetKey": "b")", R"("targetKey": "a")", "ada → ada is a self-edge"},
            {R"("slot", "sourceKey": "a", "targetKind": "slot", "targetKey": "b")",
             R"("user", "targetKind": "slot", "targetKey": "a")", "user → ada is a duplicate"},
            {"approval_required", "sometimes", "sometimes"},
            {"default", "absent", "absent"},
            {"team-template", "team-policy", "bazilion.team-template"},
        };
        for (const auto& [good, bad, complaint] : cases) {
            const auto verdict =
                office.refusal({"team-template", "import", "-", "--apply"}, replaceAll(m_duo, good, bad));
            CHECK_CONTAINS(verdict, "exit 2: ");
            CHECK_CONTAINS(verdict, complaint);
        }
    }

    void oneFileSharesAWholeTeam() {
        const Office office;
        office.json({"profile", "create", "poet", "--model", "fake:m", "--soul-file", "-"}, "Rhymes \x1b[2J\u009b.");
        importText(office, replaceAll(m_duo, "default", "poet"));
        const Words exporting{"team-template", "export", "duo", "--with-profiles"};
        const auto printed = office.run(exporting);
        CHECK_LACKS(printed.out, "\u009b");
        QCOMPARE(printed.json(), office.json(exporting));

        const Workstation other;
        other.setUp();
        importText(other, printed.out);
        QCOMPARE(other.json({"profile", "show", "poet"}).at("persona"),
                 office.json({"profile", "show", "poet"}).at("persona"));
        QCOMPARE(other.json(exporting), printed.json());
    }

    void anExportReplacesNoFileUnasked() {
        const Workstation station;
        putFile(station.project / "team.json", "mine");
        const Words exporting{"team-template", "export", "software-team", "--output", "team.json"};
        CHECK_CONTAINS(station.run(exporting).verdict(), "exit 2: error: Replace the file team.json?");
        QCOMPARE(fileBytes(station.project / "team.json"), "mine");
        QCOMPARE(Terminal(station.launch(exporting)).answer("[y/N]: ", "y").finish(), 0);
        QCOMPARE(must(parseJson(fileBytes(station.project / "team.json"))),
                 station.json({"team-template", "export", "software-team"}));
        CHECK_CONTAINS(station.run({"team-template", "export", "software-team", "--output", "."}).err, "is not a file");
        CHECK_CONTAINS(station.run({"team-template", "export", "software-team", "--output", "no/a.json"}).err,
                       "cannot be written");
    }

    void spawnsInBothModes() {
        const Office office;
        importText(office, m_duo);
        const auto preview =
            office.run({"team-template", "spawn", "duo", "--team", "demo", "--mode", "append", "--preview"});
        CHECK_CONTAINS(preview.out, "ada-2 → bob");
        QCOMPARE(office.items({"agent", "list"}).size(), 2U);
        CHECK_CONTAINS(office.refusal({"team-template", "spawn", "duo", "--team", "demo", "--mode", "initialize"}),
                       "append");
        CHECK_CONTAINS(office.refusal({"team-template", "spawn", "duo", "--team", "new", "--expected-revision", "2"}),
                       "exit 3: ");
        CHECK_CONTAINS(office.refusal({"team-template", "spawn", "duo", "--team", "demo", "--mode", "append",
                                       "--expected-team-revision", "1"}),
                       "exit 3: ");

        office.json(
            {"team-template", "spawn", "duo", "--team", "demo", "--mode", "append", "--expected-revision", "1"});
        QCOMPARE(office.json({"send", "ada-2", "bob", "hi"}).at("status"), "held");
        QCOMPARE(office.run({"send", "coder", "bob", "hi"}).code, 4);
        CHECK_CONTAINS(office.run({"agent", "show", "bob"}).out, "duo, revision 1");

        const auto spawned = office.run({"team-template", "spawn", "duo", "--team", "new", "--model", "fake:other"});
        CHECK_CONTAINS(spawned.verdict(), "exit 0: Mail wakes an Agent only in a sandbox");
        QCOMPARE(office.json({"agent", "show", "new/bob"}).at("model"), "fake:other");
        QCOMPARE(office.items({"team", "policy", "diff", "new"}), Json::array());
    }

    void revisionsCopiesAndDeletion() {
        const Office office;
        importText(office, m_duo);
        importText(office, replaceAll(m_duo, "approval_required", "allow"));
        CHECK_CONTAINS(office.run({"team-template", "diff", "duo"}).out, "allow (was: approval_required)");
        CHECK_CONTAINS(office.run({"team-template", "show", "duo", "--revision", "1"}).out, "approval_required");
        QCOMPARE(office.json({"team-template", "restore", "duo", "1"}).at("revision"), 3);
        QCOMPARE(office.items({"team-template", "history", "duo"}).size(), 3U);
        office.json({"team-template", "clone", "duo", "pair", "--name", "Pair"});
        CHECK_CONTAINS(office.run({"team-template", "show", "pair"}).out, "approval_required");
        CHECK_CONTAINS(office.run({"team-template", "from-team", "demo", "ours"}).out, "2 slots and 6 edges");

        CHECK_CONTAINS(office.refusal({"team-template", "rm", "duo", "--yes", "--expected-revision", "1"}), "exit 3: ");
        CHECK_CONTAINS(office.refusal({"team-template", "rm", "software-team", "--yes"}), "software-team");
        Terminal removal(office.launch({"team-template", "rm", "duo"}));
        removal.await("[y/N]: ");
        office.json({"team-template", "restore", "duo", "2"});
        QCOMPARE(removal.type("y\r").finish(), 3);
        office.json({"team-template", "rm", "duo", "--yes"});
        QCOMPARE(office.run({"team-template", "show", "duo"}).code, 2);
    }
};

BAZILION_TEST(TemplateCommandsTest);

} // namespace bazilion::testing

#include "templates_test.moc"
