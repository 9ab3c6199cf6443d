#include "app/desktop/documents/combine.h"
#include "core/protocol/memory.h"
#include "core/protocol/skills.h"
#include "core/protocol/user_md.h"
#include "tests/app/driver.h"

#include <random>

namespace bazilion::testing {

class ContextPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThatMeetsAnAgentsEditShowsBothAndLosesNeither() {
        ChatFixture chat;
        const auto stored = [&] { return chat.service.call(rpc::userMdGet, {"demo"}); };
        Desktop desktop(chat.service.home, "/teams/demo/context");
        desktop.fill("sharedText", "I am Ada.\n");
        desktop.press("sharedText", Qt::Key_S, Qt::ControlModifier);
        desktop.awaitText("byteCount", "Saved · 10 of 12,000 bytes");

        desktop.fill("sharedText", "I am Ada.\nI like tabs.\n");
        chat.runTool("user_md_write", {{"content", "I am Ada.\nShe works in Oslo.\n"}, {"if_match", stored().etag}});
        desktop.awaitText("conflict", "coder saved this");
        desktop.awaitText("theirText", "She works in Oslo.");
        CHECK_CONTAINS(desktop.text("sharedText"), "I like tabs.");
        QVERIFY(!desktop.find("save")->isEnabled());
        desktop.click("keepBoth");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        QCOMPARE(stored().content, "I am Ada.\nShe works in Oslo.\nI like tabs.\n");

        desktop.choose("versionList", "By coder");
        desktop.awaitText("versionText", "Oslo");
        desktop.click("restore");
        desktop.awaitText("sharedText", "Oslo");
        QCOMPARE(stored().content, "I am Ada.\nShe works in Oslo.\n");
    }

    void aDraftOutlivesTheWindowAndKnowsWhatItBeganAt() {
        ChatFixture chat;
        {
            Desktop desktop(chat.service.home, "/teams/demo/context");
            desktop.fill("sharedText", std::string(12001, 'x'));
            desktop.awaitText("byteCount", "Too long");
            QVERIFY(!desktop.find("save")->isEnabled());
            desktop.fill("sharedText", "mine\u00a0here");
        }
        chat.service.call(rpc::userMdSet,
                          {"demo", "from the terminal", chat.service.call(rpc::userMdGet, {"demo"}).etag});
        Desktop desktop(chat.service.home, "/teams/demo/context");
        desktop.awaitText("theirText", "from the terminal");
        desktop.click("keepMine");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        QCOMPARE(chat.service.call(rpc::userMdGet, {"demo"}).content, "mine\u00a0here");
    }

    void combiningLosesNoLineAndKeepsTheOrderOfMine() {
        std::mt19937 random(6);
        const auto lines = [&] {
            QStringList made;
            for (auto count = random() % 8; count > 0; --count) {
                made << QString(static_cast<qsizetype>(random() % 2), QChar(static_cast<int>('a' + random() % 9)));
            }
            return made;
        };
        for (int round = 0; round < 2000; ++round) {
            const auto mine = lines();
            const auto theirs = lines();
            const auto combined = combineLines(mine.join('\n'), theirs.join('\n')).split('\n');
            qsizetype place = 0;
            for (const auto& line : mine) {
                place = combined.indexOf(line, place) + 1;
                QVERIFY(place > 0);
            }
            QVERIFY(std::ranges::all_of(
                theirs, [&](const QString& line) { return line.isEmpty() || combined.contains(line); }));
        }
    }

    void searchesReadsEditsAndDeletesNotes() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/memory");
        desktop.awaitText("fileEmpty", "No notes yet");
        chat.runTool("memory_write",
                     {{"key", "decisions.md"}, {"content", "We use **SQLite** <b>on</b> db-02. ![x](/x.png)"}});
        desktop.awaitText("fileText", "We use SQLite <b>on</b> db-02. Image, not loaded: x");
        desktop.awaitText("fileOrigin", "Written by coder");
        chat.service.call(rpc::memoryWrite, {"demo", "lunch.md", "Soup on Fridays"});
        desktop.fill("memorySearch", "soup");
        desktop.awaitText("fileList", "lunch.md, Soup on Fridays");
        CHECK_LACKS(desktop.text("fileList"), "decisions.md");
        desktop.press("fileList", Qt::Key_Return);
        desktop.awaitText("sharedText", "Soup");
        desktop.fill("sharedText", "Soup on Mondays");
        chat.service.call(rpc::memoryWrite, {"demo", "lunch.md", "Soup on Tuesdays"});
        desktop.awaitText("theirText", "Tuesdays");
        desktop.click("keepMine");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        QCOMPARE(fileBytes(chat.project / "memory/lunch.md"), "Soup on Mondays");

        desktop.click("remove");
        desktop.click("fileNoticeAction");
        desktop.awaitText("fileEmpty", "No note matches");
        QCOMPARE(chat.service.call(rpc::memoryList, {"demo"}).items.size(), 1U);
        desktop.fill("memorySearch", "");
        desktop.click("openTurn");
        desktop.awaitPageText("Remembered");
    }

    void aNewNoteNeedsAGoodNameAndKeepsItsDraftWhenItIsDeletedElsewhere() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/memory");
        desktop.click("fileEmptyAction");
        desktop.fill("newFileName", "../out");
        desktop.press("newFileName", Qt::Key_Return);
        desktop.awaitText("nameNotice", "../out");
        desktop.fill("newFileName", "plans/next");
        desktop.press("newFileName", Qt::Key_Return);
        desktop.fill("sharedText", "Ship it");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        desktop.awaitText("fileOrigin", "Changed");
        desktop.fill("sharedText", "Ship it soon");
        chat.service.call(rpc::memoryRemove, {"demo", "plans/next.md"});
        desktop.awaitText("fileOrigin", "Not saved yet");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        QCOMPARE(fileBytes(chat.project / "memory/plans/next.md"), "Ship it soon");
    }

    void offersToKeepTheMemoryOutOfCommits() {
        ChatFixture chat;
        for (const char* name : {"shop", "blog"}) {
            putFile(chat.service.scratch / name / "memory/alloc.c", "int main;");
            QCOMPARE(QProcess::execute("git", {"init", "-q", (chat.service.scratch / name).c_str()}), 0);
        }
        const auto excluded = [&](const char* team) { return chat.service.call(rpc::memoryStatus, {team}).excluded; };
        Desktop desktop(chat.service.home, "/new/team");
        desktop.fill("name", "shop");
        QVERIFY(desktop.visible("excludeMemory") == nullptr);
        desktop.fill("folder", (chat.service.scratch / "shop").string());
        desktop.find("excludeMemory");
        desktop.click("save");
        desktop.find("pauseTeam");
        QVERIFY(excluded("shop"));

        desktop.open("/new/team");
        desktop.fill("name", "blog");
        desktop.fill("folder", (chat.service.scratch / "blog").string());
        desktop.click("excludeMemory");
        desktop.click("save");
        desktop.click("tab4");
        desktop.awaitText("memoryPlace", ".team-memory/");
        QVERIFY(!excluded("blog"));
        desktop.click("excludeMemory");
        desktop.awaitText("memoryPlace", "kept out of git commits");
        CHECK_CONTAINS(fileBytes(chat.service.scratch / "blog/.git/info/exclude"), ".team-memory");
    }

    void aFolderWithinAGitProjectGetsTheOfferAndSoDoesRelinking() {
        ChatFixture chat;
        for (const char* name : {"shop", "blog"}) {
            putFile(chat.service.scratch / name / "web/index.html", "");
            QCOMPARE(QProcess::execute("git", {"init", "-q", (chat.service.scratch / name).c_str()}), 0);
        }
        Desktop desktop(chat.service.home, "/new/team");
        desktop.fill("name", "shop");
        desktop.fill("folder", (chat.service.scratch / "shop/web").string());
        desktop.click("save");
        desktop.find("pauseTeam");
        CHECK_CONTAINS(fileBytes(chat.service.scratch / "shop/.git/info/exclude"), "/web/memory/");

        desktop.fill("folder", (chat.service.scratch / "blog").string());
        desktop.click("save");
        desktop.click("pageNoticeAction");
        QVERIFY(eventually([&] { return chat.service.call(rpc::memoryStatus, {"shop"}).excluded; }));
    }

    void editsHomeFilesAndWaitsForTheService() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/agents/coder/home");
        desktop.choose("fileList", "IDENTITY.md");
        desktop.awaitText("fileOrigin", "Changed");
        QVERIFY(desktop.visible("remove") == nullptr);
        desktop.click("fileMode1");
        desktop.fill("sharedText", "I mend carts.");
        chat.service.stop();
        desktop.awaitText("banner", "has stopped");
        QVERIFY(!desktop.find("save")->isEnabled());
        desktop.open("/teams/demo/results");
        desktop.awaitText("resultEmpty", "Not connected");
        chat.service.start();
        desktop.awaitText("resultEmpty", "No results yet");
        desktop.open("/agents/coder/home");
        desktop.click("save");
        desktop.awaitText("byteCount", "Saved");
        QCOMPARE(chat.service.call(rpc::homeRead, {"coder", "IDENTITY.md"}).content.value(), "I mend carts.");
    }

    void importsReadsAttachesAndRemovesSkills() {
        ChatFixture chat;
        const auto source = chat.service.scratch / "tidy";
        putFile(source / "SKILL.md", "---\nname: tidy\ndescription: Tidies code\n---\nBe\u200b tidy.\n");
        putFile(chat.service.scratch / "bad.zip", "not a zip");
        putFile(chat.service.home / "skills/broken/SKILL.md", "no front matter");
        Desktop desktop(chat.service.home, "/templates/skills");
        desktop.awaitText("skillProblem", "SKILL.md, line 1");
        desktop.chooseInMenu("importSkill", "A zip");
        desktop.chooseFile(chat.service.scratch / "bad.zip");
        desktop.awaitText("pageNotice", "bad.zip");
        desktop.chooseInMenu("importSkill", "A folder");
        desktop.chooseFile(source);
        desktop.awaitText("pageNotice", "Read the warnings");
        desktop.awaitText("skillBody", "Be‹U+200B› tidy.");
        putFile(source / "SKILL.md", "---\nname: tidy\ndescription: Tidies code\n---\nBe neat.\n");
        desktop.chooseInMenu("importSkill", "A folder");
        desktop.chooseFile(source);
        desktop.awaitText("pageNotice", "Replace it?");
        desktop.click("pageNoticeAction");
        desktop.awaitText("skillBody", "Be neat.");

        desktop.open("/agents/coder/skills");
        desktop.awaitText("skills", "Tidies code");
        QVERIFY(eventually([&] { return desktop.find("skillsMode")->isEnabled(); }));
        desktop.select("skillsMode", "selected");
        desktop.click("skill:tidy");
        desktop.click("save");
        desktop.awaitText("pageNotice", "Saved");
        QCOMPARE(chat.service.call(rpc::agentSkills, {"coder"}).selected, std::vector<std::string>{"tidy"});

        desktop.click("openSkills");
        desktop.click("remove");
        desktop.click("pageNoticeAction");
        QVERIFY(eventually([&] { return !desktop.text("skillList").contains("tidy"); }));
        QVERIFY(!std::filesystem::exists(chat.service.home / "skills/tidy"));
    }
};

BAZILION_TEST(ContextPagesTest);

} // namespace bazilion::testing

#include "context_pages_test.moc"
