#include "core/text/strings.h"
#include "service/domain/memory/note_claims.h"
#include "tests/service/memory_testing.h"

#include <QTest>

#include <sys/stat.h>

#include <fstream>
#include <random>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void anAgentWritesFindsAndReadsItsTeamsNotes() {
        MemoryFixture memory;
        memory.service.call(rpc::teamAdd, {.slug = "other"});
        memory.service.call(rpc::memoryWrite, {"other", "theirs.md", "We use Postgres."});
        QCOMPARE(memory.runTool("memory_write", {{"key", "decisions"}, {"content", "We use SQLite.\n"}}).text,
                 "Saved decisions.md.");
        QCOMPARE(fileBytes(memory.folder / "decisions.md"), "We use SQLite.\n");
        QVERIFY(changesOf(memory.service, Resource::Memory) > 0);
        QCOMPARE(memory.runTool("memory_search", {{"query", "What do we use?"}}).text,
                 "decisions.md: We use SQLite.\n");
        QCOMPARE(memory.runTool("memory_read", {{"key", "decisions.md"}}).text, "We use SQLite.\n");
        CHECK_CONTAINS(memory.runTool("memory_list", Json::object()).text, ", by coder)");
        CHECK_CONTAINS(memory.runTool("memory_read", {{"key", "theirs.md"}}).text, "has no note theirs.md");

        memory.save("long.md", std::string(2500, '\n') + "the end");
        CHECK_CONTAINS(memory.runTool("memory_read", {{"key", "long.md"}}).text, "offset=2001");
        CHECK_CONTAINS(memory.runTool("memory_read", {{"key", "long.md"}, {"offset", 2001}}).text, "the end");
    }

    void aSaveThatMeetsAnotherLosesNeither() {
        MemoryFixture memory;
        const auto first = memory.service.call(rpc::memoryWrite, {"demo", "a.md", "one", ""});
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "a.md", "x", ""}), "conflict: a.md exists");
        memory.runTool("memory_read", {{"key", "a.md"}});
        memory.service.call(rpc::memoryWrite, {"demo", "a.md", "two", first.etag});
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "a.md", "x", first.etag}), "has been changed");
        CHECK_CONTAINS(memory.runTool("memory_write", {{"key", "a.md"}, {"content", "x"}}).text,
                       "Someone else changed");
        QCOMPARE(memory.runTool("memory_read", {{"key", "a.md"}}).text, "two");
        QCOMPARE(memory.runTool("memory_write", {{"key", "a.md"}, {"content", "three"}}).text, "Replaced a.md.");

        memory.service.call(rpc::memoryRemove, {"demo", "a.md"});
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "a.md", "x", first.etag}), "has been deleted");
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryRemove, {"demo", "a.md"}), "not_found");
    }

    void aWriteNeverDropsTextThatTheAgentHasNotSeen() {
        MemoryFixture memory;
        memory.service.call(rpc::memoryWrite, {"demo", "a.md", "theirs"});
        CHECK_CONTAINS(memory.runTool("memory_write", {{"key", "a.md"}, {"content", "mine"}}).text,
                       "old text:\n\ntheirs");
        memory.runTool("bash", bashCall("echo meanwhile >> memory/a.md"));
        CHECK_CONTAINS(memory.runTool("memory_write", {{"key", "a.md"}, {"content", "x"}}).text,
                       "Someone else changed");
    }

    void aNoteMadeWithACodingToolHasItsAuthorToo() {
        MemoryFixture memory;
        memory.runTool("write", {{"path", "memory/plans/a.md"}, {"content", "one"}});
        memory.save("b.md", "by hand");
        memory.save("c.md", "by hand");
        memory.runTool("edit", {{"path", "memory/b.md"}, {"edits", {{{"oldText", "hand"}, {"newText", "tool"}}}}});
        memory.runTool("write", {{"path", "c.md"}, {"content", "by hand"}});
        const auto authorOf = [&](const char* key) {
            return memory.service.call(rpc::memoryRead, {"demo", key}).author.value_or("nobody");
        };
        QCOMPARE(Lines({authorOf("plans/a.md"), authorOf("b.md"), authorOf("c.md")}),
                 Lines({"coder", "coder", "nobody"}));
    }

    void aNoteMadeByACommandHasItsAuthorToo() {
        MemoryFixture memory;
        memory.runTool("bash",
                       bashCall("mkdir -p memory/plans && for name in a b; do echo one > memory/plans/$name.md; done"));
        const auto made = memory.service.call(rpc::memoryRead, {"demo", "plans/b.md"});
        QCOMPARE(made.author, "coder");
        QCOMPARE(made.turnId, memory.service.seen(event::turnStarted).at(0).turnId);

        memory.save("mine.md", "by hand");
        memory.runTool("bash", bashCall("sed -i s/absent/x/ memory/plans/b.md memory/*.md"));
        QCOMPARE(memory.service.call(rpc::memoryRead, {"demo", "plans/b.md"}).turnId, made.turnId);
        QVERIFY(!memory.service.call(rpc::memoryRead, {"demo", "mine.md"}).author);
    }

    void whatThePersonWritesDuringACommandIsNotTheAgents() {
        MemoryFixture memory;
        memory.save("saved.md", "old");
        QCOMPARE(::mkfifo((memory.project / "gate").c_str(), 0600), 0);
        const auto during = [&](const std::string& command, const std::function<void()>& act) {
            memory.model.then(Script::calling("bash", bashCall("touch begun; cat gate; " + command)));
            memory.model.then(Script::answer("done"));
            fs::remove(memory.project / "begun");
            const auto input = memory.send("go");
            QVERIFY(eventually([&] { return fs::exists(memory.project / "begun"); }));
            act();
            std::ofstream(memory.project / "gate") << "go";
            memory.awaitEnd(input);
        };
        during("echo x > memory/own.md", [&] { memory.save("saved.md", "from the app"); });
        during("cat unedited.md test_memory.py --memory",
               [&] { putFile(memory.folder / "edited.md", "from an editor"); });
        Lines authors;
        for (const auto& note : memory.service.call(rpc::memoryList, {"demo"}).items) {
            authors.push_back(note.key + ": " + note.author.value_or("nobody"));
        }
        QCOMPARE(authors, Lines({"edited.md: nobody", "own.md: coder", "saved.md: nobody"}));
    }

    void ofTwoRunningCommandsTheOneThatNamesANoteGetsItAndATieNeither() {
        const std::vector<FolderEntry> notes{{.name = "a.md", .stamp = "1"}, {.name = "b.md", .stamp = "1"}};
        for (const bool readerEndsFirst : {true, false}) {
            NoteClaims claims;
            const auto reader = claims.open("grep -r x memory", "memory", {});
            const auto writer = claims.open("echo > memory/a.md; ./more", "memory", {});
            const auto first = claims.close(readerEndsFirst ? reader : writer, notes);
            const auto second = claims.close(readerEndsFirst ? writer : reader, notes);
            QCOMPARE(readerEndsFirst ? first : second, Lines());
            QCOMPARE(readerEndsFirst ? second : first, Lines({"a.md"}));
        }
    }

    void theAuthorHoldsForAsLongAsTheContent() {
        MemoryFixture memory;
        memory.runTool("memory_write", {{"key", "a.md"}, {"content", "one"}});
        const auto turn = memory.service.seen(event::turnStarted).at(0).turnId;
        memory.service.call(rpc::memoryReindex, {"demo"});
        restartWith(memory.service, {});
        putFile(memory.folder / "a.md", "one");
        const auto views = [&] {
            return std::array{memory.service.call(rpc::memoryRead, {"demo", "a.md"}),
                              memory.service.call(rpc::memoryList, {"demo"}).items.at(0)};
        };
        for (const auto& note : views()) {
            QCOMPARE(note.author, "coder");
            QCOMPARE(note.turnId, turn);
            QCOMPARE(note.conversationId, memory.agent.conversationId);
        }
        putFile(memory.folder / "a.md", "two");
        for (const auto& note : views()) {
            QVERIFY(!note.author && !note.turnId);
        }
    }

    void noKeyLeadsOut() {
        MemoryFixture memory;
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "../AGENTS.md", "x"}),
                       "\"../AGENTS.md\": it leads out");
        const auto pieces = split("/|/|..|.|../|a|b|.md|é| |\\|\n|~|memory", '|');
        std::mt19937 random(6);
        std::set<std::string> saved;
        for (int round = 0; round < 300; ++round) {
            std::string key;
            for (auto count = random() % 6; count > 0; --count) {
                key += pieces[random() % pieces.size()];
            }
            // Under the scratch folder, where a key that got through would show.
            key.insert(0, key.starts_with('/') || trimmed(key).starts_with('/') ? memory.project.string() : "");
            const auto note = memory.service.client.await(rpc::memoryWrite, {"demo", key, "planted"});
            if (!note) {
                CHECK_CONTAINS(errorOf(note), "invalid_input");
                continue;
            }
            saved.insert(note->key);
            QCOMPARE(memory.service.call(rpc::memoryRead, {"demo", note->key}).content, "planted");
        }
        QVERIFY(saved.size() > 10);
        QCOMPARE(memory.keys(), Lines(saved.begin(), saved.end()));
        for (const auto& key : saved) {
            memory.service.call(rpc::memoryRemove, {"demo", key});
        }
        QVERIFY(fs::is_empty(memory.folder));
        CHECK_LACKS(everythingUnder(memory.service.scratch.path()), "planted");
    }

    void linksThatASandboxMadeLeadNowhere() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        const auto outside = chat.service.scratch / "outside";
        putFile(outside / "secret.md", "tangerine");
        // A sandbox cannot write its own Team's memory, but it can that of a Team nested in its folder.
        fs::create_directory(chat.project / "inner");
        chat.service.call(rpc::teamAdd, {.slug = "inner", .link = chat.project / "inner"});
        chat.service.call(rpc::memoryWrite, {"inner", "own.md", "apple"});
        const auto found = [&] { return chat.service.call(rpc::memorySearch, {"inner", "tangerine apple"}).items; };
        QCOMPARE(found().size(), 1U);
        QCOMPARE(
            chat.inside(fmt::format("cd inner/memory && ln -s {0}/secret.md file.md && ln -s {0} folder && echo made",
                                    outside.string())),
            "made\n");
        for (const auto* key : {"file.md", "folder/secret.md"}) {
            CHECK_CONTAINS(chat.service.refusal(rpc::memoryRead, {"inner", key}), "symbolic link");
            CHECK_CONTAINS(chat.service.refusal(rpc::memoryWrite, {"inner", key, "x"}), "symbolic link");
        }
        CHECK_CONTAINS(chat.service.refusal(rpc::memoryRemove, {"inner", "folder/secret.md"}), "symbolic link");
        QCOMPARE(found().size(), 1U);
        QCOMPARE(chat.service.call(rpc::memoryList, {"inner"}).items.size(), 1U);

        chat.inside(fmt::format("rm -r inner/memory && ln -s {} inner/memory", outside.string()));
        CHECK_CONTAINS(chat.service.refusal(rpc::memorySearch, {"inner", "tangerine"}),
                       "inner/memory is reached through");
        CHECK_CONTAINS(chat.service.refusal(rpc::memoryWrite, {"inner", "secret.md", "x"}), "symbolic link");
        QCOMPARE(everythingUnder(outside), "tangerine");
        QCOMPARE(chat.runTool("memory_write", {{"key", "a.md"}, {"content", "from a protected turn"}}).text,
                 "Saved a.md.");
        QCOMPARE(chat.inside("cat memory/a.md"), "from a protected turn");
    }

    void pipesAndHugeFilesNeitherHangNorBloatIt() {
        MemoryFixture memory;
        std::string repeated;
        while (repeated.size() < maxNoteBytes) {
            repeated += "a ";
        }
        memory.save("full.md", repeated);
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "over.md", repeated + "a"}), "limit is 1 MiB");
        putFile(memory.folder / "huge.md", "apple");
        fs::resize_file(memory.folder / "huge.md", std::uintmax_t{8} << 30U);
        QCOMPARE(::mkfifo((memory.folder / "pipe.md").c_str(), 0600), 0);

        QCOMPARE(memory.keys(), Lines({"full.md", "huge.md"}));
        QCOMPARE(memory.find("apple"), Lines({"huge.md"}));
        QCOMPARE(memory.find("a"), Lines({"full.md"}));
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryRead, {"demo", "huge.md"}), "limit_exceeded: huge.md");
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryRead, {"demo", "pipe.md"}), "not a regular file");
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryWrite, {"demo", "pipe.md", "x"}), "not a regular file");
        QVERIFY(isSanitized || peakMemoryKiB(memory.service.pid()) < 1024 * 1024);
    }

    void aProjectsOwnMemoryFolderIsLeftToIt() {
        MemoryFixture memory;
        const auto relink = [&] {
            memory.service.call(rpc::teamEdit, {.team = "demo", .link = memory.project});
            return memory.service.call(rpc::memoryStatus, {"demo"});
        };
        memory.save("people/ada.md", "apple");
        QVERIFY(!relink().relocated);
        QCOMPARE(memory.find("apple"), Lines({"people/ada.md"}));
        putFile(memory.folder / "src/allocator.c", "");
        QVERIFY(relink().relocated);
        memory.save("b.md", "apple");
        QVERIFY(fs::exists(memory.project / ".team-memory/b.md"));
        QCOMPARE(memory.find("apple"), Lines({"b.md"}));
    }

    void gitLeavesAnExcludedMemoryOut() {
        MemoryFixture memory;
        const auto git = [&](const QStringList& arguments) {
            QProcess process;
            process.start("git", QStringList{"-C", memory.project.c_str()} + arguments);
            process.waitForFinished();
            return process.readAllStandardOutput().toStdString();
        };
        CHECK_CONTAINS(memory.service.refusal(rpc::memoryExclude, {"demo"}), "not linked to a git project");
        git({"init", "-q"});
        putFile(memory.project / ".git/info/exclude", "*.log");
        fs::create_directory(memory.project / "part [1]");
        memory.service.call(rpc::teamAdd, {.slug = "part", .link = memory.project / "part [1]"});
        for (const auto* team : {"demo", "part"}) {
            memory.service.call(rpc::memoryWrite, {team, "a.md", "x"});
            const auto status = memory.service.call(rpc::memoryStatus, {team});
            QVERIFY(status.inGitProject && !status.excluded);
            CHECK_CONTAINS(git({"status", "--porcelain", "-uall"}), "memory/a.md");
            QVERIFY(memory.service.call(rpc::memoryExclude, {team}).excluded);
        }
        memory.service.call(rpc::memoryExclude, {"demo"});
        QCOMPARE(git({"status", "--porcelain"}), "");
        QCOMPARE(fileBytes(memory.project / ".git/info/exclude"), "*.log\n/memory/\n/part \\[1]/memory/\n");
    }

    void deletingATeamDropsItsIndex() {
        MemoryFixture memory;
        memory.service.call(rpc::teamAdd, {.slug = "other"});
        memory.service.call(rpc::memoryWrite, {"other", "a.md", "apple"});
        QCOMPARE(memory.service.call(rpc::memorySearch, {"other", "apple"}).items.size(), 1U);
        memory.service.call(rpc::teamRemove, {.team = "other"});
        QVERIFY(fs::is_empty(memory.service.home / "indexes"));
        memory.service.call(rpc::teamAdd, {.slug = "other"});
        memory.service.call(rpc::memoryWrite, {"other", "b.md", "apple"});
        const auto hits = memory.service.call(rpc::memorySearch, {"other", "apple"}).items;
        QVERIFY(hits.size() == 1 && hits[0].key == "b.md");
    }
};

BAZILION_TEST(MemoryTest);
#include "memory_test.moc"
