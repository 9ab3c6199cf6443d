#include "tests/faults/audit.h"

using namespace bazilion;
using namespace bazilion::testing;

class SoakTest : public QObject {
    Q_OBJECT

    struct Holdings {
        std::int64_t memoryKiB = 0;
        std::int64_t descriptors = 0;
        std::int64_t threads = 0;
        std::int64_t children = 0;
    };

    static Holdings holdingsOf(std::int64_t pid) {
        const std::filesystem::path process = fmt::format("/proc/{}", pid);
        const auto status = fileBytes(process / "status");
        Holdings holdings{.memoryKiB = std::stoll(status.substr(status.find("RssAnon:") + 8)),
                          .descriptors = std::ranges::distance(std::filesystem::directory_iterator(process / "fd"))};
        for (const auto& thread : std::filesystem::directory_iterator(process / "task")) {
            ++holdings.threads;
            holdings.children += std::ranges::count(fileBytes(thread.path() / "children"), ' ');
        }
        return holdings;
    }

    /// Works until that many more turns have ended. Each figure is the least that it was at rest meanwhile.
    static Holdings work(BusyTeam& team, int turns) {
        constexpr auto most = std::numeric_limits<std::int64_t>::max();
        Holdings least{most, most, most, most};
        while (turns > 0) {
            team.giveWork();
            team.finishWork();
            turns -= static_cast<int>(team.service.seen(event::turnEnded).size());
            team.service.events.clear();
            const auto now = holdingsOf(team.service.pid());
            least = {std::min(least.memoryKiB, now.memoryKiB), std::min(least.descriptors, now.descriptors),
                     std::min(least.threads, now.threads), std::min(least.children, now.children)};
        }
        return least;
    }

private slots:
    /// In the same three conversations throughout, which are compacted again and again, and those of the trigger.
    void memoryDescriptorsThreadsAndChildrenStayFlat() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        constexpr int stretches = 10;
        const int turns = countFrom("BAZILION_TEST_TURNS", 1000);
        BusyTeam team("bubblewrap", 16'000);
        std::vector<Holdings> held;
        for (int stretch = 1; stretch <= stretches; ++stretch) {
            const auto& now = held.emplace_back(work(team, turns / stretches));
            fmt::print("{:>6} turns: {} KiB, {} descriptors, {} threads, {} children\n", stretch * turns / stretches,
                       now.memoryKiB, now.descriptors, now.threads, now.children);
        }
        QCOMPARE(brokenPromises(team), Lines());
        const auto& warm = held[2];
        const auto& last = held.back();
        QCOMPARE(last.children, 0);
        QVERIFY(last.threads <= warm.threads + 1);
        QVERIFY(last.descriptors <= warm.descriptors + 8);
        // SQLite's cache and the conversations in memory are bounded, but take 600 turns to fill.
        QVERIFY(isSanitized || last.memoryKiB <= held[5].memoryKiB + (4 * 1024));
    }
};

BAZILION_TEST(SoakTest);
#include "soak_test.moc"
