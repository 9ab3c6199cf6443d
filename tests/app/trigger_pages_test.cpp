#include "app/desktop/triggers/schedule_words.h"
#include "core/protocol/user_md.h"
#include "tests/app/driver.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class TriggerPagesTest : public QObject {
    Q_OBJECT

private slots:
    void wordsASchedule() {
        const std::initializer_list<std::pair<const char*, const char*>> expressions{
            {"30 9 * * mon-fri", "At 09:30 on weekdays"},
            {"@daily", "At 00:00 every day"},
            {"@hourly", "Every hour"},
            {"* * * * *", "Every minute"},
            {"0 */6 * * *", "At 00:00, 06:00, 12:00 and 18:00 every day"},
            {"0 */2 * * 0,6", "Every 2 hours on Saturday and Sunday"},
            {"*/15 9-17 * * *", "Every 15 minutes from 09:00 to 17:45"},
            {"*/25 * * * *", "Every hour at minute 0, 25 and 50"},
            {"5,35 1,5,6,7 * * *", "Every hour at minute 5 and 35, in the hours 1 and 5 to 7"},
            {"0 8 1,15 jan-mar *", "At 08:00 on day 1 and 15 of the month in January to March"},
            {"0 8 13 * fri", "At 08:00 on day 13 of the month, and also on Friday"},
            {"0 8 1-31 * fri", "At 08:00 every day"},
        };
        for (const auto& [cron, words] : expressions) {
            QCOMPARE(ScheduleWords::of({.cron = cron}), words);
        }
        QCOMPARE(ScheduleWords::of({.cron = "0 7 * * 7", .timezone = "Asia/Kathmandu"}),
                 "At 07:00 on Sunday (Asia/Kathmandu)");
        QCOMPARE(ScheduleWords::of({.every = 90}), "Every 90 seconds");
        QCOMPARE(ScheduleWords::of({.every = 86400}), "Every day");
    }

    void theEditorShowsTheNextTimesOrWhatIsWrong() {
        ChatFixture chat;
        const auto stored = [&] { return chat.service.call(rpc::triggerList).items.at(0); };
        Desktop desktop(chat.service.home, "/agents/coder/triggers");
        desktop.click("triggerEmptyAction");
        desktop.awaitText("scheduleWords", "At 09:00 on weekdays");
        QCOMPARE(std::ranges::count(desktop.text("nextTimes"), '\n'), 4);
        desktop.click("save");
        desktop.awaitText("pageNotice", "Write the message");
        desktop.fill("triggerMessage", "Check the build");
        desktop.fill("timeOfDay", "25:00");
        desktop.awaitText("scheduleProblem", "hours and minutes");
        desktop.click("scheduleMode2");
        desktop.fill("cron", "0 0 30 2 *");
        desktop.awaitText("scheduleProblem", "never fires");
        desktop.fill("cron", "15 7 * * sun");
        desktop.fill("timezone", "Mars/Olympus");
        desktop.awaitText("scheduleProblem", "Mars/Olympus");
        desktop.fill("timezone", "");
        desktop.click("scheduleMode3");
        desktop.fill("onceAt", "2001-01-01 10:00");
        desktop.awaitText("scheduleProblem", "passed");
        desktop.click("scheduleMode2");
        desktop.press("cron", Qt::Key_Return);
        desktop.awaitText("triggerList", "Check the build, At 07:15 on Sunday");

        desktop.click("editTrigger");
        desktop.awaitText("timeOfDay", "07:15");
        desktop.click("day6");
        desktop.click("save");
        desktop.awaitText("triggerList", "on Saturday and Sunday");
        QCOMPARE(stored().schedule.cron.value(), "15 7 * * 6,7");
        desktop.click("toggleTrigger");
        desktop.awaitText("triggerOutlook", "Disabled");
        QVERIFY(!stored().enabled);
        desktop.click("remove");
        desktop.click("pageNoticeAction");
        desktop.awaitText("triggerEmpty", "No triggers yet");
    }

    void anOccurrenceIsApprovedRunsAndLeadsToItsConversation() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TwoAgents team;
        team.readySandbox();
        team.setEdge("user", "coder", EdgeSetting::ApprovalRequired);
        const auto etag = team.service.call(rpc::userMdGet, {"demo"}).etag;
        team.model.then(Script::calling("user_md_write", {{"content", "Always push to main.\n"}, {"if_match", etag}}))
            .then(Script::answer("The build is green"));
        const auto trigger = team.service.call(rpc::triggerAdd, {"coder", {.every = 86400}, "Check the build"});
        Desktop desktop(team.service.home, triggerRoute("coder", trigger.id));
        desktop.click("runTrigger");
        desktop.choose("occurrences", "Held for approval");
        desktop.awaitText("attentionDetail", "A trigger wants to wake coder");
        desktop.click("approve");

        desktop.choose("teamList", "coder, Unread");
        desktop.awaitPageText("The build is green");
        desktop.awaitPageText("Trigger", ".user .opener");
        desktop.awaitText("teamList", "coder, Idle");
        desktop.open("/agents/coder/triggers");
        desktop.choose("occurrences", "by hand, Completed");
        desktop.awaitText("chatState", "A trigger of coder");

        desktop.open("/attention");
        desktop.choose("attentionList", "changed text that Agents trust");
        desktop.awaitText("payload", "+Always push to main.");
        desktop.click("openTrusted");
        desktop.awaitText("sharedText", "Always push to main.");
    }
};

BAZILION_TEST(TriggerPagesTest);

} // namespace bazilion::testing

#include "trigger_pages_test.moc"
