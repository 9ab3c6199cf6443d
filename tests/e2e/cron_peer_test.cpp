#include "core/cron/cron.h"
#include "tests/e2e/harness/workstation.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace bazilion::testing {

class CronPeerTest : public QObject {
    Q_OBJECT

    static constexpr int scheduleCount = 3000;
    static constexpr int timesOfEach = 4;

    /// Changes at midnight, by half an hour and in the south, odd offsets, and none.
    static constexpr std::array zones{"UTC",
                                      "Europe/Berlin",
                                      "Europe/London",
                                      "America/New_York",
                                      "America/Havana",
                                      "America/Santiago",
                                      "America/St_Johns",
                                      "Australia/Lord_Howe",
                                      "Pacific/Chatham",
                                      "Asia/Kathmandu",
                                      "Asia/Tokyo",
                                      "Atlantic/Azores"};

    static std::string randomField(QRandomGenerator& random, int lowest, int highest, const QStringList& names = {}) {
        const auto spelt = [&](int value) {
            return random.bounded(2) == 0 && value - lowest < names.size() ? names[value - lowest].toStdString()
                                                                           : std::to_string(value);
        };
        // The peer refuses a list with a value twice, such as both Sundays.
        const int first = random.bounded(highest == 7 ? 1 : lowest, highest);
        const int last = random.bounded(first + 1, highest + 1);
        const int step = random.bounded(1, (highest + 1) / 2);
        const auto from = spelt(first);
        const auto to = spelt(last);
        switch (random.bounded(9)) {
        case 0: return spelt(random.bounded(lowest, highest + 1));
        case 1: return fmt::format("{}-{}", from, to);
        case 2: return fmt::format("{},{}", from, to);
        case 3: return fmt::format("*/{}", step);
        case 4: return fmt::format("{}-{}/{}", from, to, step);
        case 5: return highest == 7 ? "0" : fmt::format("{}/{}", from, step);
        default: return "*";
        }
    }

    /// One that is `atNight` fires daily in the hours when clocks change.
    static std::string randomExpression(QRandomGenerator& random, bool atNight) {
        static constexpr std::array macros{"@hourly", "@daily", "@weekly", "@monthly", "@yearly", "@annually"};
        if (random.bounded(50) == 0) {
            return macros.at(random.bounded(static_cast<int>(macros.size())));
        }
        const auto minutes = randomField(random, 0, 59);
        if (atNight) {
            return fmt::format("{} {} * * *", minutes, random.bounded(4) == 0 ? "23" : randomField(random, 0, 3));
        }
        const auto hours = randomField(random, 0, 23);
        const auto days = randomField(random, 1, 31);
        const auto months =
            randomField(random, 1, 12, QString("jan feb mar apr may jun JUL aug sep Oct nov dec").split(' '));
        const auto weekdays = randomField(random, 0, 7, QString("sun mon tue WED thu Fri sat").split(' '));
        return fmt::format("{} {} {} {} {}", minutes, hours, days, months, weekdays);
    }

    /// Years that are past, on which the two copies of the zone database agree.
    static QDateTime randomStart(QRandomGenerator& random, const QTimeZone& zone, bool nearChange) {
        const auto start = QDate(2017, 1, 1).startOfDay(Qt::UTC).addSecs(random.bounded(5 * 365 * 86400));
        const auto change = zone.nextTransition(start).atUtc;
        return nearChange && change.isValid() ? change.addSecs(60 * random.bounded(-150, 90)) : start;
    }

    /// Each has `cron`, `zone`, `from`, and our `times`, in milliseconds.
    static Json seededSchedules() {
        QRandomGenerator random(6);
        Json schedules = Json::array();
        while (std::ssize(schedules) < scheduleCount) {
            const bool atNight = random.bounded(3) == 0;
            const auto expression = randomExpression(random, atNight);
            const auto cron = Cron::parse(expression);
            if (!cron && cron.error().message.contains("never fires")) {
                continue;
            }
            const auto* name = zones.at(random.bounded(static_cast<int>(zones.size())));
            const auto zone = must(findTimeZone(name));
            const auto from = randomStart(random, zone, atNight).toMSecsSinceEpoch();
            Json times = Json::array();
            for (Timestamp time{Milliseconds(from)}; std::ssize(times) < timesOfEach;) {
                time = must(cron).next(time, zone).value();
                times.push_back(time.time_since_epoch().count());
            }
            schedules.push_back({{"cron", expression}, {"zone", name}, {"from", from}, {"times", times}});
        }
        return schedules;
    }

private slots:
    void agreesWithCronParser() {
        NEEDS(std::filesystem::exists(sourcePath("tests/peers/node_modules/cron-parser")),
              "cron-parser (installer/bootstrap test)");
        const auto schedules = seededSchedules();
        auto questions = schedules;
        for (auto& each : questions) {
            each.erase("times");
            each["count"] = timesOfEach;
        }
        const auto peer = Process({peerProgram("node"),
                                   {sourcePath("tests/peers/cron-times.js")},
                                   QProcessEnvironment::systemEnvironment(),
                                   sourcePath(""),
                                   toText(questions)})
                              .finish();
        QCOMPARE(peer.verdict(), "exit 0: ");
        const auto answers = peer.json();
        QCOMPARE(answers.size(), schedules.size());
        int byOurRules = 0;
        for (std::size_t index = 0; index < schedules.size(); ++index) {
            QVERIFY2(schedules[index].at("times") == answers[index].at("times"),
                     fmt::format("{} against {}", toText(schedules[index]), toText(answers[index])).c_str());
            byOurRules += flagAt(answers[index], "nearChange") ? 1 : 0;
        }
        QVERIFY2(byOurRules > 500 && scheduleCount - byOurRules > 2000, std::to_string(byOurRules).c_str());
    }
};

BAZILION_TEST(CronPeerTest);

} // namespace bazilion::testing

#include "cron_peer_test.moc"
