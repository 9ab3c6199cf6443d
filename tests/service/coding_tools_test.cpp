#include "core/text/strings.h"
#include "service/tools/coding/text_edits.h"
#include "tests/service/fixtures/service_testing.h"

#include <rapidcheck.h>
#include <sys/stat.h>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class CodingToolsTest : public QObject {
    Q_OBJECT

    static Json editCall(std::string_view path, std::string_view oldText, std::string_view newText) {
        return {{"path", path}, {"edits", {{{"oldText", oldText}, {"newText", newText}}}}};
    }

private slots:
    void editKeepsLineEndsBomModeAndLinks() {
        ChatFixture chat;
        putFile(chat.project / "real", "\xEF\xBB\xBF"
                                       "a\r\nb\r\nc\r\n");
        fs::permissions(chat.project / "real", fs::perms(0751));
        fs::create_symlink("real", chat.project / "link");
        const auto block = chat.runTool("edit", editCall("link", "a\nb", "x\ny"));
        QCOMPARE(fileBytes(chat.project / "real"), "\xEF\xBB\xBF"
                                                   "x\r\ny\r\nc\r\n");
        QCOMPARE(fs::status(chat.project / "real").permissions(), fs::perms(0751));
        QVERIFY(fs::is_symlink(chat.project / "link"));
        QCOMPARE(block.tool->linesAdded, 2);
        CHECK_CONTAINS(block.tool->diff.value_or(""), "\n+y\n c\n");
    }

    void aLooseMatchLeavesOtherLinesTheirBytes() {
        ChatFixture chat;
        putFile(chat.project / "f", "“keep” —  \nsay “hi”\n");
        chat.runTool("edit", editCall("f", "say \"hi\"", "done"));
        QCOMPARE(fileBytes(chat.project / "f"), "“keep” —  \ndone\n");
    }

    void editsApplyAllOrNone() {
        const auto apply = [](const std::vector<coding::TextEdit>& edits) {
            return errorOf(coding::applyEdits("one two two", edits));
        };
        CHECK_CONTAINS(apply({{"one", "1"}, {"three", "3"}}), "edits[1].oldText is not in the file");
        CHECK_CONTAINS(apply({{"two", "2"}}), "occurs more than once");
        CHECK_CONTAINS(apply({{"one t", "1"}, {"two t", "2"}}), "overlap");
        CHECK_CONTAINS(apply({{"", "1"}}), "is empty");
        QCOMPARE(must(coding::applyEdits("a b", {{"b", "a"}, {"a", "b"}})), "b a");
    }

    void everyByteOutsideAMatchIsKept() {
        QVERIFY(rc::check([](std::string before, std::string after) {
            std::erase(before, '@');
            std::erase(after, '@');
            const auto found = *rc::gen::element<std::string>("@'x'@", "@‘x’@");
            RC_ASSERT(must(coding::applyEdits(before + found + after, {{"@'x'@", "y"}})) == before + "y" + after);
        }));
    }

    void aChangeBySomeoneElseIsNeverOverwritten() {
        ChatFixture chat;
        putFile(chat.project / "f", "one");
        chat.runTool("read", {{"path", "f"}});
        chat.runTool("bash", bashCall("printf ' two' >> f"));
        QCOMPARE(chat.runTool("edit", editCall("./f", "two", "2")).state, BlockState::Done);

        restartWith(chat.service, {});
        putFile(chat.project / "f", "the person's work");
        chat.runTool("bash", bashCall("true"));
        CHECK_CONTAINS(chat.runTool("write", {{"path", "f"}, {"content", "lost"}}).text, "Someone else changed");
        CHECK_CONTAINS(chat.runTool("edit", editCall("f", "work", "loss")).text, "Someone else changed");
        chat.runTool("read", {{"path", "f"}});
        chat.runTool("write", {{"path", "f"}, {"content", "seen"}});
        QCOMPARE(fileBytes(chat.project / "f"), "seen");
    }

    void aChangeDuringItsOwnCommandIsNeverOverwrittenEither() {
        ChatFixture chat;
        putFile(chat.project / "notes", "one");
        putFile(chat.project / "run.sh", "printf ' two' >> notes");
        chat.runTool("read", {{"path", "notes"}});
        chat.runTool("bash", bashCall("sh run.sh"));
        CHECK_CONTAINS(chat.runTool("edit", editCall("notes", "one", "1")).text, "Someone else changed");

        chat.runTool("read", {{"path", "notes"}});
        chat.runTool("bash", bashCall("cat notes; sh run.sh"));
        QCOMPARE(chat.runTool("edit", editCall("notes", "one", "1")).state, BlockState::Done);
        CHECK_CONTAINS(chat.runTool("write", {{"path", "notes"}, {"content", "lost"}}).text, "Someone else changed");
        QCOMPARE(fileBytes(chat.project / "notes"), "1 two two");
    }

    void whatAnAgentHasReadCountsInItsNextConversation() {
        ChatFixture chat;
        for (const auto* name : {"changed", "same"}) {
            putFile(chat.project / name, "one");
            chat.runTool("read", {{"path", name}});
        }
        putFile(chat.project / "changed", "the person's work");
        chat.service.call(rpc::conversationNew, {"coder"});
        restartWith(chat.service, {});
        CHECK_CONTAINS(chat.runTool("write", {{"path", "changed"}, {"content", "lost"}}).text, "Someone else changed");
        QCOMPARE(chat.runTool("write", {{"path", "same"}, {"content", "two"}}).state, BlockState::Done);
    }

    void readPagesAndRefusesWhatIsNoText() {
        ChatFixture chat;
        std::string lines;
        for (int number = 1; number <= 2500; ++number) {
            lines += fmt::format("{}\n", number);
        }
        chat.runTool("write", {{"path", "new/folder/long"}, {"content", lines}});
        const auto read = [&](const Json& arguments) { return chat.runTool("read", arguments).text; };
        QVERIFY(
            read({{"path", "new/folder/long"}}).ends_with("2000\n\n[Lines 1-2000 of 2500. Use offset=2001 for more.]"));
        QVERIFY(read({{"path", "new/folder/long"}, {"offset", 7}, {"limit", 2}}).starts_with("7\n8\n\n[Lines 7-8"));
        CHECK_CONTAINS(read({{"path", "new/folder/long"}, {"offset", 2501}}), "has only 2500 lines");
        putFile(chat.project / "wide", std::string(90000, 'x'));
        CHECK_CONTAINS(read({{"path", "wide"}}), "[Line 1 has 87 KB and is cut");
        putFile(chat.project / "utf16", {"\xFF\xFEh\0i\0", 6});
        QCOMPARE(read({{"path", "utf16"}}), "hi");
        putFile(chat.project / "binary", {"a\0b", 3});
        CHECK_CONTAINS(read({{"path", "binary"}}), "is a binary file");
        ::mkfifo((chat.project / "pipe").c_str(), 0600);
        CHECK_CONTAINS(read({{"path", "pipe"}}), "not a regular file");
        CHECK_CONTAINS(read({{"path", "missing"}}), "does not exist");
    }

    void searchToolsSkipIgnoredFilesAndSayWhenTheyCut() {
        ChatFixture chat;
        putFile(chat.project / ".gitignore", "build\nbundle.js\n");
        putFile(chat.project / "src/a.ts", "one\n-Needle(\nthree\n");
        putFile(chat.project / "src/b.js", "needle\nneedle\n");
        putFile(chat.project / "src/bundle.js", "needle\n");
        putFile(chat.project / "build/c.ts", "needle\n");
        const auto text = [&](std::string_view tool, const Json& arguments) {
            return chat.runTool(tool, arguments).text;
        };
        QCOMPARE(text("grep", {{"pattern", "-needle("}, {"literal", true}, {"ignoreCase", true}, {"context", 1}}),
                 "src/a.ts-1-one\nsrc/a.ts:2:-Needle(\nsrc/a.ts-3-three\n");
        QCOMPARE(text("grep", {{"pattern", "needle"}, {"limit", 1}}),
                 "src/b.js:1:needle\n[Cut after 1 matches. Narrow it down, or raise the limit.]");
        QCOMPARE(text("grep", {{"pattern", "needle"}, {"glob", "*.ts"}}), "[No matches.]");
        QCOMPARE(chat.runTool("grep", {{"pattern", "("}}).state, BlockState::Failed);
        QCOMPARE(text("find", {{"pattern", "*.ts"}}), "src/a.ts\n");
        QCOMPARE(text("find", {{"pattern", "src/**"}}), "src/a.ts\nsrc/b.js\n");
        QCOMPARE(text("find", {{"pattern", "**/*"}}), ".gitignore\nsrc/a.ts\nsrc/b.js\n");
        QCOMPARE(text("find", {{"pattern", "src/**/*.{js,py}"}}), "src/b.js\n");
        QCOMPARE(chat.runTool("find", {{"pattern", "[a"}}).state, BlockState::Failed);
        QCOMPARE(text("ls", Json::object()), ".gitignore\nbuild/\nsrc/\n");
        CHECK_CONTAINS(text("ls", {{"path", "missing"}}), "does not exist");
    }

    void theGateRefusesUnknownToolsAndBadArguments() {
        ChatFixture chat;
        CHECK_CONTAINS(chat.runTool("fly", {}).text, "You have: read, write, edit, bash, grep, find, ls");
        CHECK_CONTAINS(chat.runTool("read", {{"path", 7}}).text, "\"path\" must be a string");
        CHECK_CONTAINS(chat.runTool("bash", bashCall({"echo a\0b", 8})).text, "NUL");
        QVERIFY(toText(chat.model.request(0)).size() <= 11000);
    }

    void bashStreamsItsOutputAndReportsItsExitCode() {
        ChatFixture chat;
        ::mkfifo((chat.project / "go").c_str(), 0600);
        chat.model.then(Script::calling("bash", bashCall("pwd; cat go >&2; exit 3"))).then(Script::answer("ok"));
        const auto input = chat.send("go");
        const auto folder = chat.project.string() + "\n";
        chat.awaitBlock([&](const ChatBlock& block) { return isRunningTool(block) && block.text == folder; });
        QCOMPARE(chat.blocks().back().text, folder);
        putFile(chat.project / "go", "late");
        chat.awaitEnd(input);
        QCOMPARE(chat.blocks().at(1).text, folder + "late\n[Exit code 3.]");
        QCOMPARE(chat.blocks().at(1).tool->exitCode, 3);
    }

    void aBackgroundJobHoldsNothingUpAndEndsWithTheTurn() {
        ChatFixture chat;
        const auto sleep = uniqueSleep();
        chat.model.then(Script::calling("bash", bashCall(sleep + " & echo ok")))
            .then(Script().hold("end").text("ok").finish());
        const auto input = chat.send("go");
        QCOMPARE(
            chat.awaitBlock([](const ChatBlock& block) { return block.tool && block.state == BlockState::Done; }).text,
            "ok\n");
        QVERIFY(eventually([&] { return isStillRunning(sleep); }));
        chat.model.release("end");
        chat.awaitEnd(input);
        QVERIFY(eventually([&] { return !isStillRunning(sleep); }));
    }

    void aBackgroundJobThatPrintsALotIsNotBlocked() {
        ChatFixture chat;
        ::mkfifo((chat.project / "go").c_str(), 0600);
        chat.model
            .then(Script()
                      .call("bash", bashCall("(cat go; seq 500000; echo done > go) &"))
                      .call("bash", bashCall(": > go; until grep done go; do :; done", 60))
                      .finish())
            .then(Script::answer("ok"));
        chat.chat("go");
        QCOMPARE(chat.blocks().at(2).text, "done\n");
    }

    void aTimeoutKillsACommandThatIgnoresSigterm() {
        ChatFixture chat;
        const auto sleep = uniqueSleep();
        chat.model
            .then(Script::calling("bash", bashCall(fmt::format("trap '' TERM; env -i {0} & {0} | cat", sleep), 1)))
            .then(Script().hold("never"));
        chat.send("go");
        CHECK_CONTAINS(chat.awaitBlock([](const ChatBlock& block) { return block.state == BlockState::Failed; }).text,
                       "timed out after 1 s");
        QVERIFY(eventually([&] { return !isStillRunning(sleep); }));
    }

    void endlessOutputIsCutInFlatMemory() {
        ChatFixture chat;
        const auto few = chat.runTool("bash", bashCall("seq 3000")).text;
        QVERIFY(few.contains("]\n1001\n") && few.ends_with("\n3000\n"));
        const auto pathStart = few.find(" in /") + 4;
        QVERIFY(fileBytes(few.substr(pathStart, few.find(']') - pathStart)).starts_with("1\n2\n"));

        const auto before = peakMemoryKiB(chat.service.pid());
        const auto flood = chat.runTool("bash", bashCall("yes | head -c 200000000"));
        CHECK_CONTAINS(flood.text, "[Output cut: this is the end of 200000000 bytes");
        QCOMPARE(splitLines(flood.text).size(), 2001U);
        CHECK_CONTAINS(chat.runTool("bash", bashCall("yes", 1)).text, "timed out");
        QVERIFY(isSanitized || peakMemoryKiB(chat.service.pid()) - before < 32 * 1024);
        for (const auto& update : chat.service.seen(event::block)) {
            QVERIFY(update.block.text.size() <= 52 * 1024);
        }
    }

    void bytesThatAreNoTextBecomeText() {
        ChatFixture chat;
        QCOMPARE(chat.runTool("bash", bashCall(R"(printf 'a\000\377b')")).text, "a\uFFFD\uFFFDb");
        QVERIFY(chat.runTool("bash", bashCall("head -c 60000 /dev/zero")).text.size() <= 52 * 1024);
        QCOMPARE(conversationIn(chat.model.request(-1)).at(2), "tool: a\uFFFD\uFFFDb");
    }
};

BAZILION_TEST(CodingToolsTest);
#include "coding_tools_test.moc"
