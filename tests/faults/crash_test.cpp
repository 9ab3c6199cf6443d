#include "tests/faults/audit.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

#include <fmt/ranges.h>

using namespace bazilion;
using namespace bazilion::testing;

class CrashTest : public QObject {
    Q_OBJECT

    static constexpr int killsInOneHome = 10;

    /// After that many events, or when they run out, and then up to 3 ms later.
    static void killAfter(BusyTeam& team, std::size_t events, QRandomGenerator& random) {
        auto& service = team.service;
        service.events.clear();
        for (QDeadlineTimer silence(1000); service.events.size() < events && !silence.hasExpired();) {
            const auto before = service.events.size();
            service.client.pump(Milliseconds(50));
            silence = service.events.size() > before ? QDeadlineTimer(1000) : silence;
        }
        const QDeadlineTimer moment(std::chrono::microseconds(random.bounded(3000)), Qt::PreciseTimer);
        while (!moment.hasExpired()) {
            service.client.pump(Milliseconds(0));
        }
        service.kill();
    }

    static Lines leftovers(BusyTeam& team, const std::string& sandbox) {
        auto left = team.processes();
        std::ranges::copy(sandbox == "docker" ? containersOf(team.service) : Lines(), std::back_inserter(left));
        return left;
    }

    static void killOften(const std::string& sandbox, quint32 seed) {
        QRandomGenerator random(seed);
        BusyTeam team(sandbox, 1'000'000);
        team.service.events.clear();
        team.giveWork();
        team.finishWork();
        const auto eventsOfWork = static_cast<quint32>(team.service.events.size());
        for (int kill = 0; kill < killsInOneHome && !QTest::currentTestFailed(); ++kill) {
            team.giveWork();
            killAfter(team, random.bounded(eventsOfWork), random);
            team.restart();
            if (random.bounded(4) == 0) {
                // Once more, while it takes the interrupted work up.
                killAfter(team, random.bounded(8U), random);
                team.restart();
            }
            team.finishWork();
            const auto where = fmt::format("Seed {}, kill {}, in {}:", seed, kill, sandbox);
            const auto broken = brokenPromises(team);
            QVERIFY2(broken.empty(), fmt::format("{} {}", where, fmt::join(broken, " ")).c_str());
            const bool isClean = eventually([&] { return leftovers(team, sandbox).empty(); });
            QVERIFY2(isClean, fmt::format("{} left are {}", where, fmt::join(leftovers(team, sandbox), ", ")).c_str());
        }
    }

private slots:
    /// A failure names its home's seed. BAZILION_TEST_SEED starts there.
    void aBusyTeamLosesAndRepeatsNothing() {
        NEEDS(hasBubblewrap() && hasDocker(), "Bubblewrap and Docker");
        const int first = countFrom("BAZILION_TEST_SEED", 1);
        const int homes = countFrom("BAZILION_TEST_KILLS", 50) / killsInOneHome;
        for (int seed = first; seed < first + homes && !QTest::currentTestFailed(); ++seed) {
            killOften(seed % 5 == 0 ? "docker" : "bubblewrap", static_cast<quint32>(seed));
        }
    }

    void theAuditSeesWhatIsLostOrRepeated() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        BusyTeam team("bubblewrap", 1'000'000);
        team.giveWork();
        team.finishWork();
        const auto runs = fileBytes(team.project() / "runs");
        putFile(team.project() / "runs", runs + runs);
        for (const auto& conversation : team.service.call(rpc::conversationList, {"coder"}).items) {
            putFile(conversation.path, "{");
        }
        team.tasks["never sent"] = true;
        const auto broken = fmt::format("{}", fmt::join(brokenPromises(team), "\n"));
        for (const auto* finding : {"ran twice", "damaged line", "The mail", "never sent is there 0 times"}) {
            CHECK_CONTAINS(broken, finding);
        }
    }
};

BAZILION_TEST(CrashTest);
#include "crash_test.moc"
