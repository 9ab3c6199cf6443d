#include "service/domain/lifecycle/decisions.h"
#include "service/domain/triggers/occurrences.h"
#include "service/domain/triggers/timetable.h"
#include "service/domain/triggers/triggers.h"
#include "service/turns/timekeeper.h"
#include "tests/service/fixtures/manual_clock.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class SchedulesTest : public QObject {
    Q_OBJECT

    static Timestamp at(const char* time) { return parseIsoTime(time).value(); }

    /// The timekeeper alone, on a home whose service has stopped. No turn runs.
    struct Keeper {
        explicit Keeper(const char* start) : clock(at(start)) { timekeeper.start(); }

        std::unique_ptr<Database> openHome() {
            team.service.stop();
            return must(Database::open({team.service.home}, clock, events));
        }

        std::string add(const Schedule& schedule) const {
            return must(database->write([&](Transaction& tx) { return triggers::add(tx, {"a", schedule, "go"}); })).id;
        }

        void finishOccurrences(const std::string& id) const {
            must(database->write([&](Transaction& tx) { return decisions::withdrawOccurrences(tx, id); }));
        }

        bool sleepsUntil(const char* time) const {
            return eventually([&] { return clock.alarm() == at(time); });
        }

        Lines history(const std::string& id) const {
            Lines lines;
            std::ranges::transform(
                must(database->read([&](Transaction& tx) { return triggers::occurrencesOf(tx, id, -1); })),
                std::back_inserter(lines), [](const Occurrence& each) {
                    return fmt::format("{} {} {}", toIsoTime(each.dueAt), nameOf(each.state), each.count);
                });
            return lines;
        }

        TeamFixture team;
        ManualClock clock;
        EventBus events;
        ChangeSignals changes{events};
        std::unique_ptr<Database> database = openHome();
        Timekeeper timekeeper{*database, clock, changes};
    };

private slots:

    void d1_aTimeThatDaylightSavingSkipsOrRepeatsFiresOnce() {
        const auto next = [](const char* from) {
            Lines times;
            std::ranges::transform(
                must(nextTimes({{.cron = "30 2 * * *", .timezone = "Europe/Berlin"}, at(from), 2}, {})),
                std::back_inserter(times), toIsoTime);
            return times;
        };
        QCOMPARE(next("2027-03-27T12:00:00Z"), Lines({"2027-03-28T01:00:00.000Z", "2027-03-29T00:30:00.000Z"}));
        QCOMPARE(next("2027-10-30T12:00:00Z"), Lines({"2027-10-31T00:30:00.000Z", "2027-11-01T01:30:00.000Z"}));
    }

    void d2_afterAJumpOfThreeDaysEachCatchesUpOnce() {
        Keeper keeper("2027-01-01T12:00:00Z");
        Lines ids(10);
        std::ranges::generate(ids, [&] { return keeper.add({.cron = "0 4 * * *", .timezone = "UTC"}); });
        QVERIFY(keeper.sleepsUntil("2027-01-02T04:00:00Z"));
        keeper.clock.set(at("2027-01-04T12:00:00Z"));
        QVERIFY(keeper.sleepsUntil("2027-01-05T04:00:00Z"));
        for (const auto& id : ids) {
            QCOMPARE(keeper.history(id),
                     Lines({"2027-01-04T04:00:00.000Z queued 1", "2027-01-02T04:00:00.000Z skipped 2"}));
        }
    }

    void d3_aRestartAndAClockSetBackFireNothingTwice() {
        Keeper keeper("2027-01-01T21:00:00Z");
        const auto id = keeper.add({.cron = "0 22 * * *", .timezone = "UTC"});
        keeper.clock.set(at("2027-01-01T22:00:00Z"));
        QVERIFY(keeper.sleepsUntil("2027-01-02T22:00:00Z"));
        keeper.finishOccurrences(id);
        keeper.timekeeper.stop();
        keeper.clock.set(at("2027-01-01T22:00:20Z"));
        keeper.timekeeper.start();
        keeper.clock.set(at("2027-01-01T21:00:20Z"));
        // Enabling counts from now, which makes that instant due once more.
        for (const bool enabled : {false, true}) {
            must(keeper.database->write(
                [&](Transaction& tx) { return triggers::edit(tx, {.id = id, .enabled = enabled}); }));
        }
        QVERIFY(keeper.sleepsUntil("2027-01-01T22:00:00Z"));
        keeper.clock.set(at("2027-01-01T22:00:30Z"));
        QVERIFY(keeper.sleepsUntil("2027-01-02T22:00:00Z"));
        QCOMPARE(keeper.history(id), Lines({"2027-01-01T22:00:00.000Z cancelled 1"}));
    }

    void aClockThatWasAheadDoesNotSilenceATrigger() {
        Keeper keeper("2027-06-01T00:00:00Z");
        keeper.add({.every = 60});
        QVERIFY(keeper.sleepsUntil("2027-06-01T00:01:00Z"));
        keeper.timekeeper.stop();
        keeper.clock.set(at("2027-01-01T00:00:00Z"));
        keeper.timekeeper.start();
        QVERIFY(keeper.sleepsUntil("2027-01-01T00:01:00Z"));
    }

    void timesThatComeWhileOneIsOpenMergeIntoIt() {
        Keeper keeper("2027-01-01T00:00:00Z");
        const auto id = keeper.add({.every = 60});
        keeper.clock.set(at("2027-01-01T00:01:01Z"));
        QVERIFY(keeper.sleepsUntil("2027-01-01T00:02:00Z"));
        keeper.clock.set(at("2027-01-01T00:04:30Z"));
        QVERIFY(keeper.sleepsUntil("2027-01-01T00:05:00Z"));
        QCOMPARE(keeper.history(id), Lines({"2027-01-01T00:01:00.000Z queued 4"}));
    }

    void aSingleTimeFiresOnceAndThenNothingIsAwaited() {
        Keeper keeper("2027-01-01T00:00:00Z");
        const auto id = keeper.add({.at = at("2027-02-01T00:00:00Z")});
        QVERIFY(keeper.sleepsUntil("2027-02-01T00:00:00Z"));
        keeper.clock.set(at("2027-03-01T00:00:00Z"));
        QVERIFY(eventually([&] { return keeper.clock.alarm() > at("2028-01-01T00:00:00Z"); }));
        QCOMPARE(keeper.history(id), Lines({"2027-02-01T00:00:00.000Z queued 1"}));
    }
};

BAZILION_TEST(SchedulesTest);
#include "schedules_test.moc"
