#include "service/store/sql.h"
#include "tests/service/checkpoint_testing.h"
#include "tests/service/fixtures/team_testing.h"

namespace bazilion::testing {

class CheckpointsTest : public QObject {
    Q_OBJECT

    static std::vector<Checkpoint> listed(ChatFixture& chat) {
        return chat.service.call(rpc::checkpointList, {"coder"}).items;
    }

    /// Changes a stopped service's database.
    static void amend(RunningService& service, std::string_view statement) {
        service.stop();
        must(must(Sql::open(service.home / "state.db"))->run(statement));
        service.start();
    }

private slots:
    void aTurnThatOnlyReadsMakesNoStore() {
        ChatFixture chat;
        putFile(chat.project / "a", "one\n");
        chat.runTool("read", {{"path", "a"}});
        QVERIFY(!std::filesystem::exists(chat.service.home / "checkpoints"));
        QCOMPARE(changeWith(chat, "cat a; touch a").id, "");
        QVERIFY(listed(chat).empty());
    }

    void eachWritingToolShowsItsChangeAndNotThePersons() {
        ChatFixture chat;
        putFile(chat.project / "a", "one\ntwo\n");
        chat.runTool("edit", {{"path", "a"}, {"edits", {{{"oldText", "two"}, {"newText", "2\n3"}}}}});
        putFile(chat.project / "mine", "the person's");
        chat.runTool("write", {{"path", "new/b"}, {"content", "b\n"}});
        changeWith(chat, "chmod 700 a; printf '\\0' > blob; rm mine");
        restartWith(chat.service, {});
        const auto all = listed(chat);
        QCOMPARE(changesIn(all.at(0)), (Lines{"modified a", "added blob", "deleted mine"}));
        QVERIFY(all[0].files[0].modes.value_or("").ends_with("→ 700"));
        QCOMPARE(all[0].files[1].form, FileForm::Binary);
        QCOMPARE(changesIn(all.at(1)), Lines{"added new/b"});
        const auto edit = chat.service.call(rpc::checkpointDiff, {all.at(2).id}).files.at(0);
        QCOMPARE(edit.diff.value_or(""), "@@ -1,2 +1,3 @@\n one\n-two\n+2\n+3\n");
        QCOMPARE(chat.blocks().back().text, "3 files changed: a, blob, mine.");
    }

    void anUndoDeletesNoFileThatWasMovedOutOfAnIgnoredPlace() {
        ChatFixture chat;
        putFile(chat.project / "web/.gitignore", ".env\ndata/\n");
        putFile(chat.project / "web/.env", "KEY=1");
        putFile(chat.project / "web/data/only.csv", "1,2");
        putFile(chat.project / "web/main.js", "code");
        QVERIFY(eventually([made = systemNow()] { return systemNow() - made > Milliseconds(100); }));
        const auto checkpoint = changeWith(chat, "mv web site; mv site/data/only.csv .; echo new > site/new.js");
        QCOMPARE(checkpoint.leftOut, (Lines{"only.csv", "site/.env", "site/data", "web/.env", "web/data"}));
        chat.service.call(rpc::checkpointUndo, {{checkpoint.id}});
        QCOMPARE(fileBytes(chat.project / "web/main.js") + fileBytes(chat.project / "site/.env") +
                     fileBytes(chat.project / "only.csv"),
                 "codeKEY=11,2");
        QVERIFY(!std::filesystem::exists(chat.project / "site/new.js") &&
                !std::filesystem::exists(chat.project / "site/main.js"));
    }

    void anIgnoredFolderIsNamedOnlyWhenSomethingInItChanged() {
        ChatFixture chat;
        putFile(chat.project / ".gitignore", "data/\ncache/\n");
        putFile(chat.project / "data/2027/march.csv", "1,2");
        putFile(chat.project / "cache/entry", "kept");
        QCOMPARE(changeWith(chat, "cat data/2027/march.csv cache/entry; touch new").leftOut, Lines());
        QCOMPARE(changeWith(chat, ": > data/2027/march.csv").leftOut, Lines{"data"});
    }

    void theOpeningIgnoreRulesHoldAndWhatIsLeftOutIsNamed() {
        ChatFixture chat;
        putFile(chat.project / ".gitignore", "\xEF\xBB\xBF.env\r\nbuild/\r\n");
        putFile(chat.project / ".env", "KEY=1");
        putFile(chat.project / "kept", "old");
        const auto checkpoint =
            changeWith(chat, "echo kept > .gitignore; echo new > kept; echo 2 >> .env; mkdir build; "
                             "echo o > build/o; truncate -s 17M huge; mkfifo pipe");
        QCOMPARE(changesIn(checkpoint), (Lines{"modified .gitignore", "modified kept"}));
        QCOMPARE(checkpoint.leftOut, (Lines{".env", "huge", "pipe"}));
        chat.service.call(rpc::checkpointUndo, {{checkpoint.id}});
        QCOMPARE(fileBytes(chat.project / "kept"), "old");
        QCOMPARE(fileBytes(chat.project / "build/o"), "o\n");
        CHECK_CONTAINS(changeWith(chat, "rm .env").leftOut.at(0), ".env");
        CHECK_CONTAINS(chat.blocks().back().text, "Undo leaves them out: .env");
    }

    void aFileThatChangedSinceIsAConflictAndTheOthersCanGoAlone() {
        ChatFixture chat;
        putFile(chat.project / "a", "a");
        putFile(chat.project / "dir/b", "b");
        const auto id = changeWith(chat, "echo 1 > a; echo 2 > dir/b; mkdir made; echo 3 > made/c").id;
        putFile(chat.project / "a", "the person's");
        putFile(chat.project / "made/mine", "the person's");
        const auto before = treeOf(chat.project);
        CHECK_CONTAINS(chat.service.refusal(rpc::checkpointUndo, {{id}}),
                       "conflict: Nothing was undone, because these have changed since: a.");
        QCOMPARE(treeOf(chat.project), before);
        QCOMPARE(chat.service.call(rpc::checkpointPlan, {id}).conflicts, Lines{"a"});
        QCOMPARE(changesIn(chat.service.call(rpc::checkpointUndo, {{id}, true})),
                 (Lines{"modified dir/b", "deleted made/c"}));
        QCOMPARE(fileBytes(chat.project / "a") + fileBytes(chat.project / "made/mine"), "the person'sthe person's");
        QVERIFY(!listed(chat).at(1).undoneBy);
    }

    void oneFileIsUndoneAloneAndTheModelIsTold() {
        ChatFixture chat;
        putFile(chat.project / "gone/a", "a");
        putFile(chat.project / "gone/ab", "ab");
        const auto id = changeWith(chat, "rm -r gone").id;
        for (const auto* path : {"other", "../demo2", "gone/x", ""}) {
            CHECK_CONTAINS(chat.service.refusal(rpc::checkpointUndo, {{id, {path}}}), "not_found");
        }
        chat.service.call(rpc::checkpointUndo, {{id, {"./gone/a"}}});
        QCOMPARE(std::ssize(treeOf(chat.project)), 2);
        const auto rest = chat.service.call(rpc::checkpointUndo, {{id}});
        QCOMPARE(listed(chat).back().undoneBy.value_or(""), rest.id);
        CHECK_CONTAINS(chat.service.refusal(rpc::checkpointUndo, {{id}}), "nothing to undo");
        chat.model.then(Script::answer("one")).then(Script::answer("two"));
        chat.chat("go on");
        CHECK_CONTAINS(chat.model.requestBytes(-1), "used Undo. Read these again before you rely on them:\\n- gone/ab");
        chat.chat("go on");
        CHECK_LACKS(chat.model.requestBytes(-1), "used Undo");
        chat.service.call(rpc::checkpointUndo, {{rest.id}});
        QVERIFY(!listed(chat).back().undoneBy);
    }

    void nothingIsWrittenThroughALinkThatCameLater() {
        ChatFixture chat;
        putFile(chat.project / "dir/a", "a");
        const auto id = changeWith(chat, "rm dir/a").id;
        const auto outside = chat.service.scratch / "outside";
        std::filesystem::rename(chat.project / "dir", outside);
        std::filesystem::create_directory_symlink(outside, chat.project / "dir");
        CHECK_CONTAINS(chat.service.refusal(rpc::checkpointUndo, {{id}, true}), "changed since: dir/a");
        QCOMPARE(treeOf(outside), Lines());
    }

    void aNestedHistoryIsNeverRewritten() {
        ChatFixture chat;
        putFile(chat.project / "lib/.git/HEAD", "one");
        const auto id = changeWith(chat, "echo two > lib/.git/HEAD; cp -r lib copy; echo a > lib/a").id;
        putFile(chat.project / "copy/.git/objects/later", "a commit");
        QCOMPARE(chat.service.call(rpc::checkpointPlan, {id}).conflicts, Lines{"copy/.git"});
        QCOMPARE(changesIn(chat.service.call(rpc::checkpointUndo, {{id}, true})), Lines{"deleted lib/a"});
        QCOMPARE(fileBytes(chat.project / "lib/.git/HEAD") + fileBytes(chat.project / "copy/.git/HEAD"), "two\ntwo\n");
    }

    void aRunningTurnRefusesUndoAndAnOverlapIsNamed() {
        TeamFixture team;
        team.then("a", Script::calling("bash", bashCall("echo a > a")))
            .then("a", Script().hold("a").text("ok").finish());
        team.then("b", Script::calling("bash", bashCall("echo b > b")));
        team.say("a", "go");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 2; }));
        team.say("b", "go");
        const auto listOf = [&](const char* name) { return team.service.call(rpc::checkpointList, {name}).items; };
        QVERIFY(eventually([&] { return !listOf("b").empty() && team.agent("b").status == AgentStatus::Idle; }));
        QCOMPARE(listOf("b")[0].overlaps, Lines{"a"});
        CHECK_CONTAINS(team.service.refusal(rpc::checkpointUndo, {{listOf("b")[0].id}}),
                       "conflict: Nothing was undone: a is in the middle of a turn");
        team.model.release("a");
        team.settle();
        QCOMPARE(listOf("a").at(0).overlaps, Lines{"b"});
        QCOMPARE(changesIn(listOf("a")[0]), (Lines{"added a", "added b"}));
    }

    void aCancelledOrKilledTurnHasItsCheckpoint() {
        ChatFixture chat;
        for (const std::string name : {"cancelled", "killed"}) {
            chat.model.then(Script::calling("bash", bashCall("echo x > " + name + "; " + uniqueSleep())));
            const auto input = chat.send("go");
            QVERIFY(eventually([&] { return fileBytes(chat.project / name) == "x\n"; }));
            if (name == "killed") {
                chat.service.kill();
                chat.service.start();
            } else {
                chat.service.call(rpc::agentCancel, {"coder"});
                chat.awaitEnd(input);
            }
            const auto checkpoint = chat.blocks().back().checkpoint.value_or(Checkpoint());
            QCOMPARE(changesIn(checkpoint), Lines{"added " + name});
            chat.service.call(rpc::checkpointUndo, {{checkpoint.id}});
            QCOMPARE(treeOf(chat.project), Lines());
        }
    }

    void anUndoThatFailsOrIsCutShortIsTakenBack() {
        ChatFixture chat;
        putFile(chat.project / "a", "the first a");
        putFile(chat.project / "b", "b");
        const auto id = changeWith(chat, "echo 1 > a; rm b; mkdir b; echo 2 > b/c").id;
        const auto changed = treeOf(chat.project);
        chat.service.call(rpc::checkpointUndo, {{id}});
        std::filesystem::remove(chat.project / "b");
        amend(chat.service, "UPDATE checkpoints SET ended_at = NULL WHERE record ->> 'undoOf' IS NOT NULL");
        QCOMPARE(treeOf(chat.project), changed);

        must(must(Sql::open(chat.service.home / "checkpoints/demo/contents.db"))
                 ->run("DELETE FROM contents WHERE deflated = ?", qCompress(QByteArray("b"), 1)));
        CHECK_CONTAINS(chat.service.refusal(rpc::checkpointUndo, {{id}}), "missing from its store");
        QCOMPARE(treeOf(chat.project), changed);
    }

    void aRootThatIsTooLargeTurnsCheckpointsOffWithOneNotice() {
        ChatFixture chat;
        for (int number = 0; number < 130; ++number) {
            putFile(chat.project / std::to_string(number), "");
            std::filesystem::resize_file(chat.project / std::to_string(number), 16 * 1024 * 1024);
        }
        chat.runTool("bash", bashCall("echo 1 > a"));
        CHECK_CONTAINS(chat.blocks().back().text, "Checkpoints are off");
        chat.runTool("bash", bashCall("echo 2 > a"));
        QCOMPARE(chat.outline().back(), "text: ok");
        QCOMPARE(fileBytes(chat.project / "a"), "2\n");
    }

    void aLongFirstSnapshotShowsProgressAndCanBeCancelled() {
        ChatFixture chat;
        for (int number = 0; number < 120; ++number) {
            putFile(chat.project / std::to_string(number), std::to_string(number));
            std::filesystem::resize_file(chat.project / std::to_string(number), 16 * 1024 * 1024);
        }
        chat.model.then(Script::calling("write", {{"path", "a"}, {"content", "a"}}));
        const auto input = chat.send("go");
        CHECK_CONTAINS(
            chat.awaitBlock([](const ChatBlock& block) { return block.notice == NoticeKind::Snapshot; }).text,
            "of 120 files");
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QVERIFY(!std::filesystem::exists(chat.project / "a"));
    }

    void aDamagedStoreStopsWritingUntilItIsDropped() {
        ChatFixture chat;
        putFile(chat.service.home / "checkpoints/demo/contents.db", std::string(5000, 'x'));
        CHECK_CONTAINS(chat.runTool("bash", bashCall("echo 1 > a")).text, "checkpoint prune --team demo --all");
        QCOMPARE(treeOf(chat.project), Lines());
        chat.service.call(rpc::checkpointPrune, {"demo", true});
        QCOMPARE(changesIn(changeWith(chat, "echo 1 > a")), Lines{"added a"});
    }

    void historyIsPrunedBySizeAndAge() {
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_CHECKPOINT_MIB", "3"});
        for (int turn = 0; turn < 6; ++turn) {
            changeWith(chat, "head -c 700000 /dev/urandom > noise");
        }
        const auto kept = listed(chat);
        QCOMPARE(std::ssize(kept), 2);
        QVERIFY(std::filesystem::file_size(chat.service.home / "checkpoints/demo/contents.db") < 2'600'000);
        chat.service.call(rpc::checkpointUndo, {{kept[0].id}});
        chat.service.call(rpc::checkpointUndo, {{kept[1].id}});
        amend(chat.service, "UPDATE checkpoints SET ended_at = ended_at - 31 * 86400000");
        CHECK_CONTAINS(chat.service.refusal(rpc::checkpointDiff, {kept[0].id}), "It may have been pruned");
        QVERIFY(!std::filesystem::exists(chat.service.home / "checkpoints/demo"));
    }

    void aHomeInsideTheProjectIsNoPartOfIt() {
        ChatFixture chat;
        chat.service.call(rpc::teamEdit, {.team = "demo", .link = chat.service.scratch.path()});
        QCOMPARE(changesIn(changeWith(chat, "echo 1 > a")), Lines{"added a"});
    }
};

BAZILION_TEST(CheckpointsTest);

} // namespace bazilion::testing

#include "checkpoints_test.moc"
