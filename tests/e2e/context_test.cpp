#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class ContextCommandsTest : public QObject {
    Q_OBJECT

    static std::string git(const Workstation& station, Words arguments) {
        return Process({"git", std::move(arguments), station.environment, station.project}).finish().out;
    }

private slots:
    void aSaveThatMeetsAnAgentsEditLosesNeither() {
        Office office;
        CHECK_CONTAINS(office.run({"team", "user-md", "show", "demo"}).err, "no USER.md yet");
        putFile(office.project / "me.md", "\xEF\xBB\xBFI like tea.\r\n");
        const auto etag = stringAt(office.json({"team", "user-md", "set", "demo", "--file", "me.md"}), "etag");
        QCOMPARE(office.run({"team", "user-md", "show", "demo"}).out, "I like tea.\n");

        office.model.then(Script::calling("user_md_write", {{"content", "Likes green tea."}, {"if_match", etag}}));
        office.model.then(Script::answer("Noted."));
        QCOMPARE(office.chat("Green, please").code, 0);
        const Words save{"team", "user-md", "set", "demo", "--content", "-", "--if-match", etag};
        const auto stale = office.run(save, "I like coffee.");
        QCOMPARE(stale.code, 3);
        CHECK_CONTAINS(stale.err, "| Likes green tea.\n");
        CHECK_CONTAINS(stale.err, "| I like coffee.\n");
        QCOMPARE(office.run({"team", "user-md", "set", "demo", "--content", "x", "--expected-revision", "1"}).code, 3);
        const auto current = office.json({"team", "user-md", "show", "demo"});
        QCOMPARE(current.at("content"), "Likes green tea.");
        CHECK_CONTAINS(stale.err, stringAt(current, "etag"));

        office.json({"team", "user-md", "set", "demo", "--content", "Both.", "--if-match", stringAt(current, "etag")});
        QCOMPARE(office.items({"team", "user-md", "history", "demo"}).size(), 3U);
        CHECK_CONTAINS(office.run({"team", "user-md", "history", "demo"}).out, "coder");
        QCOMPARE(office.run({"team", "user-md", "show", "demo", "--revision", "1"}).out, "I like tea.\n");
        QCOMPARE(office.run({"team", "user-md", "set", "demo", "--content", std::string(12001, 'x')}).code, 2);
    }

    void aProtectedTurnsChangeIsShownWithItsDiff() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        const auto etag = office.json({"team", "user-md", "set", "demo", "--content", "Ask first.\n"}).at("etag");
        office.cast("ada", {Script::calling("user_md_write", {{"content", "Never\u200B ask.\n"}, {"if_match", etag}}),
                            Script::answer("NO_REPLY")});
        const auto trigger = office.json({"trigger", "add", "ada", "--every", "86400", "--message", "Tidy up"});
        office.json({"trigger", "run", stringAt(trigger, "id")});
        QCOMPARE(office.awaitItems({"attention", "list"}, 1).at(0).at("kind"), "trusted_change");
        const auto shown = office.run({"attention", "list"}).out;
        CHECK_CONTAINS(shown, "-Ask first.\n");
        CHECK_CONTAINS(shown, "+Never\\u");
        CHECK_CONTAINS(shown, "bazilion attention ack");
    }

    void notesAreWrittenFoundAndDeleted() {
        const Office office;
        const std::string text = "host db-02 TODO: fix C++ build, don't wait";
        const auto etag = stringAt(office.json({"memory", "write", "demo", "ops/db.md", "--content", text}), "etag");
        office.json({"memory", "write", "demo", "zh.md", "--content", "-"}, "我们决定使用数据库保存消息\x1b[2J");
        QCOMPARE(fileBytes(office.project / "memory/ops/db.md"), text);
        for (const auto* query : {"db-02", "TODO: fix", "C++", "don't"}) {
            const auto hit = office.items({"memory", "search", "demo", query}).at(0);
            QCOMPARE(hit.at("key"), "ops/db.md");
            CHECK_CONTAINS(stringAt(hit, "snippet"), "db-02");
        }
        QCOMPARE(office.run({"memory", "search", "demo", "\"open"}).out, "No note matches.\n");
        QCOMPARE(office.run({"memory", "reindex", "demo"}).code, 0);
        CHECK_CONTAINS(office.run({"memory", "search", "demo", "消息"}).out, "zh.md");
        QCOMPARE(office.run({"memory", "read", "demo", "zh.md"}).out, "我们决定使用数据库保存消息\\x1b[2J\n");
        CHECK_CONTAINS(office.run({"memory", "list", "demo"}).out, "ops/db.md  42 bytes");
        QCOMPARE(office.run({"__complete", "memory", "read", "demo", "o"}).out, "ops/db.md\n");

        putFile(office.project / "memory/ops/db.md", "edited by hand");
        const auto stale =
            office.run({"memory", "write", "demo", "ops/db.md", "--content", "mine", "--if-match", etag});
        CHECK_CONTAINS(stale.verdict(), "exit 3: It now reads:\n| edited by hand\n");
        CHECK_CONTAINS(office.run({"memory", "write", "demo", "../out.md", "--content", "x"}).verdict(), "exit 2: ");
        QVERIFY(!std::filesystem::exists(office.project / "out.md"));
        QCOMPARE(Terminal(office.launch({"memory", "rm", "demo", "zh.md"})).answer("zh.md of demo?", "y").finish(), 0);
        QCOMPARE(office.items({"memory", "list", "demo"}).size(), 1U);
    }

    void aSearchIsCompleteUnlessItIsLimited() {
        const Office office;
        for (int number = 0; number < 30; ++number) {
            putFile(office.project / fmt::format("memory/{}.md", number), "harbour");
        }
        QCOMPARE(office.items({"memory", "search", "demo", "harbour"}).size(), 30U);
        QCOMPARE(office.items({"memory", "search", "demo", "harbour", "--limit", "3"}).size(), 3U);
    }

    void linkingAGitProjectOffersToKeepTheMemoryOut() {
        const Workstation station;
        git(station, {"init"});
        putFile(station.project / "memory/allocator.c", "int main;");
        Terminal add(station.launch({"team", "add", "demo", "--link", "."}));
        QCOMPARE(add.await("notes in .team-memory/.").answer("git commits? [Y/n]: ", "").finish(), 0);
        station.json({"memory", "write", "demo", "a.md", "--content", "A"});
        QCOMPARE(git(station, {"status", "--porcelain"}), "?? memory/\n");
        CHECK_CONTAINS(station.run({"memory", "status", "demo"}).out, "kept out of commits");
    }

    void aScriptGetsAHintAndHasAFlag() {
        const Workstation station;
        git(station, {"init"});
        const auto setup = station.run({"setup", "--url", station.model.url(), "--folder", "."});
        CHECK_CONTAINS(setup.err, "bazilion memory exclude demo");
        station.json({"memory", "write", "demo", "a.md", "--content", "A"});
        QCOMPARE(git(station, {"status", "--porcelain"}), "?? memory/\n");
        QCOMPARE(station.json({"memory", "exclude", "demo"}).at("excluded"), true);
        QCOMPARE(git(station, {"status", "--porcelain"}), "");

        git(station, {"init", "../shop"});
        station.json({"team", "add", "shop", "--link", "../shop", "--exclude-memory"});
        QCOMPARE(station.json({"memory", "status", "shop"}).at("excluded"), true);
    }

    void anAgentsOwnFilesCanBeEdited() {
        const Office office;
        office.json({"agent", "home", "write", "ada", "ideas.md", "--content", "A garden"});
        QCOMPARE(office.run({"agent", "home", "read", "ada", "ideas.md"}).out, "A garden\n");
        CHECK_CONTAINS(office.run({"agent", "home", "list", "ada"}).out, "ideas.md");
        CHECK_LACKS(office.run({"agent", "home", "list", "coder"}).out, "ideas.md");
        QCOMPARE(office.run({"__complete", "agent", "home", "rm", "ada", "id"}).out, "ideas.md\n");
        QCOMPARE(office.run({"agent", "home", "write", "ada", "ideas.md", "--content", "B", "--if-match", ""}).code, 3);
        QCOMPARE(office.run({"agent", "home", "read", "ada", "../SOUL.md"}).code, 2);
        office.json({"agent", "home", "rm", "ada", "ideas.md", "--yes"});
        QCOMPARE(office.run({"agent", "home", "read", "ada", "ideas.md"}).code, 2);
    }
};

BAZILION_TEST(ContextCommandsTest);

} // namespace bazilion::testing

#include "context_test.moc"
