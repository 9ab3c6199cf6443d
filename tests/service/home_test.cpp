#include "service/store/database.h"
#include "service/store/migrations.h"
#include "tests/service/fixtures/service_testing.h"

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class HomeTest : public QObject {
    Q_OBJECT

    /// The exit code and the complaint of a service that does not start.
    static std::string refusalOf(const QProcessEnvironment& environment) {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QString::fromStdString(builtProgram("baziliond")), {});
        process.waitForFinished(60000);
        return fmt::format("{} {}", process.exitCode(), process.readAllStandardError().toStdString());
    }

private slots:
    void aLongHomeInAnyScriptIsPrivateAndWorks() {
        RunningService service;
        service.home = service.scratch / std::string(120, 'x') / "дом 家 ?#%";
        service.environment = environmentFor(service.home);
        service.environment.insert("LC_ALL", "C");
        service.start();
        QCOMPARE(service.call(rpc::teamAdd, {"a"}).root, (service.home / "teams/a").string());
        QCOMPARE(fs::status(service.home).permissions(), fs::perms(0700));
        QCOMPARE(fs::status(service.home / "service.sock").permissions(), fs::perms(0600));
        QCOMPARE(service.stop(), 0);
        CHECK_CONTAINS(fileBytes(service.home / "logs/service.log"), "Stopped");
    }

    void aSecondServiceIsRefusedAndTheFirstLivesOn() {
        RunningService service;
        service.start();
        CHECK_CONTAINS(refusalOf(service.environment), "3 A service already runs");
        must(service.client.open(service.home));
        QCOMPARE(service.call(rpc::hello, {protocolVersion}).pid, service.pid());
    }

    void foreignAndNewerHomesAreLeftUntouched() {
        const Scratch scratch;
        putFile(scratch / "node/bazilion.db", "theirs");
        CHECK_CONTAINS(refusalOf(environmentFor(scratch / "node")), "the Node.js Bazilion");
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "node"), {}), 1);

        fs::create_directory(scratch / "newer");
        must(must(Sql::open(scratch / "newer/state.db"))->run("PRAGMA user_version = 999"));
        const auto before = fileBytes(scratch / "newer/state.db");
        CHECK_CONTAINS(refusalOf(environmentFor(scratch / "newer")), "written by a newer Bazilion");
        QVERIFY(everythingUnder(scratch / "newer") == before);

        putFile(scratch / "damaged/state.db", std::string(5000, 'x'));
        CHECK_CONTAINS(refusalOf(environmentFor(scratch / "damaged")), "is damaged");
    }

    void theEnvironmentOutranksWhatIsStoredAndBadValuesStopTheStart() {
        RunningService service;
        service.start();
        const SettingKey key{"bazilion_bash_sandbox"};
        QCOMPARE(service.call(rpc::configGet, key).source, SettingSource::Default);
        QCOMPARE(service.call(rpc::configSet, {key.key, "Docker"}).value, "docker");
        CHECK_CONTAINS(errorOf(service.client.await(rpc::configSet, {key.key, "dokcer"})),
                       "BAZILION_BASH_SANDBOX cannot be");
        restartWith(service, {{"BAZILION_BASH_SANDBOX", "BUBBLEWRAP"}});
        QCOMPARE(service.call(rpc::configGet, key).value, "bubblewrap");
        QCOMPARE(service.call(rpc::configGet, key).stored, "docker");
        CHECK_CONTAINS(
            errorOf(service.client.await(rpc::hello, {protocolVersion, {{"BAZILION_BASH_SANDBOX", "docker"}}})),
            "conflict: Your environment sets BAZILION_BASH_SANDBOX=docker");
        service.stop();
        service.environment.insert("BAZILION_BASH_SANDBOX", "yes");
        CHECK_CONTAINS(refusalOf(service.environment), "2 BAZILION_BASH_SANDBOX cannot be \"yes\"");
    }

    void migrationsAreAllOrNoneAndCopyTheDatabaseFirst() {
        const Scratch scratch;
        const auto file = scratch / "state.db";
        const auto sql = must(Sql::open(file));
        Lines migrations{"CREATE TABLE a (x);\n\nINSERT INTO a VALUES (1);\n"};
        must(migrate(*sql, file, migrations));
        migrations.emplace_back("UPDATE a SET x = 2;\n\nBROKEN;");
        QVERIFY(!migrate(*sql, file, migrations));
        QCOMPARE(must(sql->value<int>("SELECT x FROM a")), 1);
        migrations.back() = "UPDATE a SET x = 2;";
        must(migrate(*sql, file, migrations));
        QCOMPARE(must(sql->value<int>("SELECT x FROM a")), 2);
        QCOMPARE(must(must(Sql::open(scratch / "state.db.v1"))->value<int>("SELECT x FROM a")), 1);
    }

    void aFailedClosureLeavesNothingAndSparesThoseThatShareItsCommit() {
        const Scratch scratch;
        const Clock clock;
        EventBus events;
        int published = 0;
        int undone = 0;
        events.listen([&](const PublishedEvent&) { ++published; });
        const auto database = must(Database::open({scratch.path()}, clock, events));
        const auto write = [&](int number) {
            std::ignore = database->write([&](Transaction& tx) -> Status {
                TRY(tx.sql.run("INSERT INTO settings VALUES (?, '')", std::to_string(number)));
                tx.publish(event::changed, {});
                tx.afterRollback([&] { ++undone; });
                if (number % 4 == 1) {
                    throw std::out_of_range("a fault of ours");
                }
                return number % 2 == 0 ? Status() : fail(ErrorCode::Conflict, "odd");
            });
        };
        std::vector<std::jthread> writers;
        writers.reserve(40);
        for (int number = 0; number < 40; ++number) {
            writers.emplace_back(write, number);
        }
        writers.clear();
        QCOMPARE(
            must(database->read([](Transaction& tx) { return tx.sql.value<int>("SELECT count(*) FROM settings"); })),
            20);
        QCOMPARE(published, 20);
        QCOMPARE(undone, 20);
    }
};

BAZILION_TEST(HomeTest);
#include "home_test.moc"
