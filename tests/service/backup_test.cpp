#include "core/protocol/memory.h"
#include "core/protocol/triggers.h"
#include "service/domain/backup/archive.h"
#include "service/domain/backup/restore.h"
#include "tests/service/checkpoint_testing.h"

#include <fcntl.h>

namespace bazilion::testing {

class BackupTest : public QObject {
    Q_OBJECT

    static Result<BackupReport> restoreInto(const Path& home, const Path& file,
                                            std::optional<std::string> passphrase = {}) {
        return backup::restore(home, {file, std::move(passphrase)}, Clock());
    }

    static Path plainBackupOf(RunningService& service) {
        return service.call(rpc::backupCreate, {.output = service.scratch.path(), .plaintext = true}).path;
    }

    /// An archive whose manifest is right, with these entries after the database.
    static void writeArchive(const Path& path, const Path& database, const std::vector<backup::ArchiveEntry>& entries) {
        const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600));
        auto output = must(backup::SealedWriter::start(file.get(), path, {}));
        backup::ArchiveWriter writer(output);
        must(writer.add("state.db", fileBytes(database), {}));
        for (const auto& entry : entries) {
            must(writer.add(entry));
        }
        BackupReport report;
        must(writer.finish(report));
    }

private slots:
    void aBackupUnderLoadRestoresEverything() {
        ChatFixture chat;
        auto& service = chat.service;
        const std::string key = "sk-kept-in-the-vault";
        chat.model.requireKey(key);
        service.call(rpc::providerAdd, {.name = "fake", .url = chat.model.url(), .key = key});
        const Path own = service.call(rpc::teamAdd, {.slug = "own"}).root;
        putFile(own / "deep/é\xff.txt", "in the Team's own folder");
        std::filesystem::create_symlink("/usr/bin/env", own / "tool");
        putFile(chat.project / "report.txt", "the result");
        service.call(rpc::memoryWrite, {"demo", "plans/a.md", "remember this"});
        const auto trigger = service.call(rpc::triggerAdd, {"coder", {.every = 3600}, "hourly"});
        chat.model.otherwise([](const std::string& body) {
            return stringAt(Json::parse(body).at("messages").back(), "role") == "tool"
                       ? Script::answer("delivered")
                       : Script::calling("deliver_file", {{"path", "report.txt"}});
        });
        constexpr int turns = 40;
        chat.chat("turn 0");
        // The queue is full when the backup begins, and is worked off while it runs.
        chat.model.then(Script().hold("backup").text("late").finish());
        for (int turn = 1; turn < turns; ++turn) {
            chat.send(fmt::format("turn {}", turn));
        }
        chat.model.release("backup");
        const auto made = service.call(rpc::backupCreate, {service.scratch / "a.backup", "pässword"});
        QVERIFY(made.encrypted && made.teams == 2 && made.agents == 1);
        QCOMPARE(std::filesystem::status(made.path).permissions(), std::filesystem::perms(0600));
        const auto ownTree = treeOf(own);
        service.stop();
        std::filesystem::remove_all(service.home);
        std::filesystem::remove_all(chat.project / "memory");

        const auto restored = must(restoreInto(service.home, made.path, "pa\xCC\x88ssword"));
        QVERIFY(!restored.replaced);
        CHECK_CONTAINS(restored.remarks.at(0), "These triggers are paused: " + trigger.id + ".");
        service.start();
        QVERIFY(eventually([&] {
            return service.call(rpc::queueList, {"coder"}).items.empty() &&
                   service.call(rpc::agentGet, {"coder"}).status == AgentStatus::Idle;
        }));
        const auto outline = chat.outline();
        for (int turn = 0; turn < turns; ++turn) {
            QCOMPARE(std::ranges::count(outline, fmt::format("user: turn {}", turn)), 1);
        }
        for (const auto& result : service.call(rpc::resultList).items) {
            QCOMPARE(service.call(rpc::resultGet, {result.id}).text.value_or(""), "the result");
        }
        QVERIFY(!service.call(rpc::resultList).items.empty());
        QCOMPARE(treeOf(own), ownTree);
        // Qt cannot remove a name that is not UTF-8.
        std::filesystem::remove_all(own / "deep");
        QCOMPARE(fileBytes(chat.project / "memory/plans/a.md"), "remember this");
        QVERIFY(!service.call(rpc::triggerList).items.at(0).enabled);
        QCOMPARE(chat.chat("the key still works").outcome, TurnOutcome::Completed);
    }

    void aTeamsOwnFolderCanBeUndoneInTheRestoredHomeAlone() {
        ChatFixture chat;
        auto& service = chat.service;
        const Path own = service.call(rpc::teamAdd, {.slug = "own"}).root;
        service.call(rpc::agentMove, {"coder", "own"});
        putFile(own / "a", "before");
        const auto checkpoint = changeWith(chat, "printf after > a; mkdir -m 777 made");
        const auto file = plainBackupOf(service);
        service.stop();

        const auto first = service.scratch / "first";
        std::filesystem::rename(service.home, first);
        const auto elsewhere = service.scratch / "elsewhere";
        must(restoreInto(elsewhere, file));
        std::filesystem::create_directory_symlink(elsewhere, service.home);
        service.start();
        service.call(rpc::checkpointUndo, {{checkpoint.id}});
        QCOMPARE(fileBytes(elsewhere / "teams/own/a"), "before");
        QCOMPARE(fileBytes(first / "teams/own/a"), "after");
    }

    void damagedCheckpointsCostABackupOnlyARemark() {
        ChatFixture chat;
        auto& service = chat.service;
        service.call(rpc::teamAdd, {.slug = "own"});
        service.call(rpc::agentMove, {"coder", "own"});
        changeWith(chat, "touch a");
        putFile(service.home / "checkpoints/own/contents.db", std::string(4096, 'x'));
        const auto made = service.call(rpc::backupCreate, {.output = service.scratch.path(), .plaintext = true});
        CHECK_CONTAINS(made.remarks.at(0), "checkpoint prune --team own --all");
        must(restoreInto(service.scratch / "elsewhere", made.path));

        putFile(service.home / "checkpoints/deleted/contents.db", "of a project");
        putFile(service.home / "checkpoints/photos/cat.png", "the person's");
        restartWith(service, {});
        QVERIFY(eventually([&] { return !std::filesystem::exists(service.home / "checkpoints/deleted"); }));
        QCOMPARE(fileBytes(service.home / "checkpoints/photos/cat.png"), "the person's");
    }

    void aPlainBackupIsATarWithoutSecretsOrProjects() {
        ChatFixture chat;
        auto& service = chat.service;
        service.call(rpc::providerAdd, {.name = "fake", .url = chat.model.url(), .key = "sk-kept-in-the-vault"});
        putFile(chat.project / "code.txt", "the linked project");
        changeWith(chat, "echo more >> code.txt");
        for (const auto* folder : {"models/m", "browser/cache", "indexes/demo"}) {
            putFile(service.home / folder / "large", "can be rebuilt");
        }
        const auto sealed =
            must(must(Sql::open(service.home / "state.db"))->value<std::string>("SELECT sealed FROM secrets"));
        const auto file = plainBackupOf(service);
        const Scratch unpacked;
        QCOMPARE(QProcess::execute("tar", {"-xzf", file.c_str(), "-C", unpacked.path().c_str()}), 0);
        std::filesystem::remove(unpacked / "teams/demo");
        const auto everything = everythingUnder(unpacked.path());
        CHECK_CONTAINS(everything, "echo more");
        for (const auto& part : {sealed.value(), fileBytes(service.home / "master.key"), std::string("can be rebuilt"),
                                 std::string("the linked project")}) {
            QVERIFY2(!everything.contains(part), part.c_str());
        }
        QVERIFY(!std::filesystem::exists(unpacked / "checkpoints") && !std::filesystem::exists(unpacked / "logs"));
        CHECK_CONTAINS(service.call(rpc::backupCheck, {file}).remarks.at(0), "no secrets");
    }

    void creationRefusesWhatWouldLoseSomething() {
        ChatFixture chat;
        auto& service = chat.service;
        const auto output = service.scratch / "taken";
        putFile(output, "mine");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {output, "p"}), "conflict");
        QCOMPARE(fileBytes(output), "mine");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {service.home / "teams", "p"}), "in the home itself");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {service.scratch / "no/such", "p"}), "does not exist");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {"relative", "p"}), "absolute");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {service.scratch / "a", ""}), "either a passphrase");
        CHECK_CONTAINS(service.refusal(rpc::backupCreate, {service.scratch / "a", "p", true}), "either a passphrase");
    }

    void aBadArchiveLeavesTheHomeAsItWas() {
        ChatFixture chat;
        auto& service = chat.service;
        chat.runTool("bash", bashCall("mkdir memory; head -c 100000 /dev/urandom | base64 > memory/a.md"));
        const auto plain = plainBackupOf(service);
        const Path sealed = service.call(rpc::backupCreate, {service.scratch / "sealed", "right"}).path;
        CHECK_CONTAINS(errorOf(restoreInto(service.home, plain)), "conflict: A service already runs");
        service.stop();
        const auto before = treeOf(service.home);
        const auto bad = service.scratch / "bad";
        const auto refusalOf = [&](const std::string& bytes, const char* passphrase = "right") {
            putFile(bad, bytes);
            return errorOf(restoreInto(service.home, bad, passphrase));
        };
        CHECK_CONTAINS(refusalOf(fileBytes(sealed), "wrong"), "That passphrase does not open");
        CHECK_CONTAINS(refusalOf(fileBytes(sealed), ""), "Give its passphrase");
        CHECK_CONTAINS(refusalOf(fileBytes(sealed) + "x"), "invalid_input");
        CHECK_CONTAINS(refusalOf("just some text"), "not a whole Bazilion backup");
        // The last is the end of an encrypted one's first piece.
        constexpr std::size_t firstPieceEnd = 18 + 16 + 24 + 65536 + 17;
        for (const auto& whole : {fileBytes(plain), fileBytes(sealed)}) {
            for (const auto size : {std::size_t{0}, std::size_t{30}, whole.size() - 1, firstPieceEnd}) {
                CHECK_CONTAINS(refusalOf(whole.substr(0, size)), "invalid_input");
            }
            for (const auto place : {std::size_t{2000}, whole.size() / 2, whole.size() - 60}) {
                auto altered = whole;
                altered[place] ^= 0x10;
                CHECK_CONTAINS(refusalOf(altered), "invalid_input");
            }
        }
        QCOMPARE(treeOf(service.home), before);
    }

    void anEntryThatLeadsOutIsRefused() {
        RunningService service;
        service.start();
        service.call(rpc::teamAdd, {.slug = "t"});
        service.stop();
        const auto before = treeOf(service.home);
        const Scratch outside;
        const auto archive = service.scratch / "made.tar.gz";
        const auto database = service.scratch / "copy.db";
        std::filesystem::copy_file(service.home / "state.db", database);
        const auto file = [](const std::string& path) { return backup::ArchiveEntry{path, S_IFREG | 0600}; };
        const auto link = [&](const char* path) {
            return backup::ArchiveEntry{.path = path, .mode = S_IFLNK | 0777, .target = outside.path()};
        };
        for (const auto& entries : std::vector<std::vector<backup::ArchiveEntry>>{{file("../../../escaped")},
                                                                                  {file(outside / "absolute")},
                                                                                  {link("agents")},
                                                                                  {link("teams/t"), file("teams/t/a")},
                                                                                  {{"pipe", S_IFIFO | 0600}}}) {
            writeArchive(archive, database, entries);
            CHECK_CONTAINS(errorOf(restoreInto(service.home, archive)), "leads out of the home");
        }
        must(must(Sql::open(database))->run("UPDATE teams SET memory_folder = '../x'"));
        writeArchive(archive, database, {});
        CHECK_CONTAINS(errorOf(restoreInto(service.home, archive)), "leads out of the home");
        must(must(Sql::open(database))->run("PRAGMA user_version = 999"));
        writeArchive(archive, database, {});
        CHECK_CONTAINS(errorOf(restoreInto(service.home, archive)), "newer Bazilion");
        QCOMPARE(treeOf(outside.path()), Lines());
        QVERIFY(!std::filesystem::exists(service.scratch / "escaped"));
        QCOMPARE(treeOf(service.home), before);

        // Format 0 is the only older one: a database with no tables.
        putFile(database, "");
        writeArchive(archive, database, {});
        must(restoreInto(service.home, archive));
        QVERIFY(must(must(Sql::open(service.home / "state.db"))->value<int>("PRAGMA user_version")) > 0);
    }

    void aRestoreKeepsWhatItReplacesAndOverwritesNoNote() {
        ChatFixture chat;
        auto& service = chat.service;
        service.call(rpc::memoryWrite, {"demo", "a.md", "older"});
        const auto file = plainBackupOf(service);
        service.call(rpc::memoryWrite, {"demo", "a.md", "newer"});
        putFile(Path(service.call(rpc::teamAdd, {.slug = "later"}).root) / "work", "made since");
        putFile(service.home / "models/m/weights", "large");
        service.stop();
        const auto report = must(restoreInto(service.home, file));
        QCOMPARE(fileBytes(Path(report.replaced.value()) / "teams/later/work"), "made since");
        QCOMPARE(fileBytes(service.home / "models/m/weights"), "large");
        QCOMPARE(fileBytes(chat.project / "memory/a.md"), "newer");
        CHECK_CONTAINS(report.remarks.back(), "Notes of the Team demo wait in");

        service.start();
        QCOMPARE(std::ssize(service.call(rpc::teamList).items), 1);
        const Scratch disk;
        std::filesystem::rename(service.home / "agents", disk / "agents");
        std::filesystem::create_directory_symlink(disk / "agents", service.home / "agents");
        const auto again = service.call(rpc::backupCreate, {.output = disk / "again", .plaintext = true});
        must(restoreInto(disk / "home", again.path));
        QCOMPARE(treeOf(disk / "home/agents"), treeOf(disk / "agents"));

        const Scratch moved;
        service.call(rpc::teamEdit, {.team = "demo", .link = moved.path()});
        QCOMPARE(fileBytes(moved / "memory/a.md"), "older");
        QVERIFY(!std::filesystem::exists(service.home / "restored-memory"));
    }

    void aRestoreThatWasCutShortIsFinishedAtTheNextStart() {
        RunningService service;
        for (const auto* slug : {"incoming", "outgoing"}) {
            service.start();
            service.call(rpc::teamAdd, {.slug = slug});
            service.stop();
            std::filesystem::rename(service.home, service.scratch / slug);
        }
        std::filesystem::rename(service.scratch / "outgoing", service.home);
        must(moveEntry(service.scratch / "incoming", service.home / ".restore/checked"));
        must(moveEntry(service.home / "state.db", service.home / ".restore/outgoing/state.db"));
        service.start();
        QCOMPARE(service.call(rpc::teamList).items.at(0).id, "incoming");
        QVERIFY(isFolder(service.home / "teams/incoming") && !isFolder(service.home / ".restore"));
    }
};

BAZILION_TEST(BackupTest);

} // namespace bazilion::testing

#include "backup_test.moc"
