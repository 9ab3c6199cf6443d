#include "app/desktop/session/preferences.h"
#include "core/protocol/approvals.h"
#include "core/protocol/chat.h"
#include "core/protocol/commands.h"
#include "core/protocol/config.h"
#include "core/protocol/mail.h"
#include "core/protocol/policy.h"
#include "core/protocol/triggers.h"
#include "tests/app/stage/process_tree.h"
#include "tests/app/stage/stage.h"

namespace bazilion::testing {

/// The real program, in a session with a real window manager, tray and notification daemon.
class TrayTest : public QObject {
    Q_OBJECT

    static constexpr auto anyPage = " Bazilion$";

    /// Mail from coder to reviewer needs approval. No sandbox is ready, so delivered mail stays unread.
    struct Desk {
        explicit Desk(bool withTray = true) {
            station.setUp();
            call.emplace(station);
            (*call)(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"});
            (*call)(rpc::policySetEdge, {"demo", "agent:coder", "agent:reviewer", EdgeSetting::ApprovalRequired});
            stage.environment.insert("XDG_CONFIG_HOME", qEnvironmentVariable("XDG_CONFIG_HOME"));
            stage.startBus();
            stage.startWindowManager();
            if (withTray) {
                stage.startTray();
            }
            dunst = &stage.startNotifications();
        }

        std::string hold(const std::string& text) {
            return (*call)(rpc::mailSend, {"coder", "reviewer", text}).approvalId.value();
        }
        ApprovalStatus status(const std::string& id) { return (*call)(rpc::approvalGet, {id}).status; }
        std::size_t delivered() { return (*call)(rpc::inboxList, {"reviewer"}).items.size(); }
        void awaitShown(std::string_view text) const {
            if (!eventually([&] { return dunst->output().contains(text); })) {
                throw std::runtime_error(fmt::format("No notification says \"{}\": {}", text, dunst->output()));
            }
        }

        Workstation station;
        std::optional<Caller> call;
        Stage stage{station};
        Companion* dunst = nullptr;
    };

private slots:
    void init() { NEEDS(Stage::lacks().empty(), "Xvfb, openbox, trayer, dunst, xdotool and ImageMagick"); }

    void approvesFromANotificationWhileTheWindowIsClosed() {
        Desk desk;
        const Companion app(desk.stage.app({"/agents/coder"}));
        const ProcessTree tree(app.pid());
        QVERIFY(eventually([&] { return tree.hasWebEngine(); }));
        tree.awaitRest();
        desk.stage.closeWindow(anyPage);
        desk.stage.awaitTrayIcon(app);
        QVERIFY(!tree.hasWebEngine());

        const auto id = desk.hold("Ship <b>it</b> & tag");
        desk.awaitShown("Approve mail from coder?");
        desk.awaitShown("To reviewer: Ship &lt;b&gt;it&lt;/b&gt; &amp; tag");
        desk.stage.awaitNotifications(1);
        QCOMPARE(desk.delivered(), 0U);
        desk.stage.chooseAction("Approve");
        QVERIFY(eventually([&] { return desk.status(id) == ApprovalStatus::Delivered; }));
        desk.stage.awaitNotifications(0);
        QCOMPARE(desk.delivered(), 1U);

        const auto refused = desk.hold("Another");
        desk.stage.awaitNotifications(1);
        desk.stage.chooseAction("Deny");
        QVERIFY(eventually([&] { return desk.status(refused) == ApprovalStatus::Denied; }));
        QCOMPARE(desk.delivered(), 1U);
        QCOMPARE(desk.stage.window(anyPage), "");
    }

    void aDecisionFromTheCommandLineWithdrawsOnlyItsNotification() {
        Desk desk;
        const auto first = desk.hold("First");
        const auto second = desk.hold("Second");
        const Companion app(desk.stage.app({"--tray"}));
        desk.stage.awaitNotifications(2);
        desk.station.json({"approval", "approve", first, "--yes"});
        desk.stage.awaitNotifications(1);

        desk.stage.chooseAction("Open");
        desk.stage.awaitWindow("^Attention");
        QVERIFY(desk.status(second) == ApprovalStatus::Pending);
        QCOMPARE(desk.delivered(), 1U);
    }

    void groupsABurstAndOffersNoDecisionOnTheGroup() {
        Desk desk;
        Words ids;
        for (int count = 0; count < 5; ++count) {
            ids.push_back(desk.hold("One of many"));
        }
        const Companion app(desk.stage.app({"--tray"}));
        desk.awaitShown("5 decision");
        desk.stage.awaitNotifications(1);
        for (const auto index : {0, 1, 2}) {
            (*desk.call)(rpc::approvalDeny, {ids.at(index)});
        }
        desk.awaitShown("2 decision");
        CHECK_LACKS(desk.dunst->output(), "\"approve\"");
        desk.stage.chooseAction("");
        desk.stage.awaitWindow("^Attention");
        QCOMPARE((*desk.call)(rpc::approvalList, {ApprovalStatus::Pending}).items.size(), 2U);
    }

    void aNewcomerBesideALeftoverGroupHasItsOwnButtons() {
        Desk desk;
        const Words ids{desk.hold("1"), desk.hold("2"), desk.hold("3"), desk.hold("4")};
        const Companion app(desk.stage.app({"--tray"}));
        desk.awaitShown("4 decision");
        for (const auto index : {0, 1, 2}) {
            (*desk.call)(rpc::approvalDeny, {ids.at(index)});
        }
        desk.awaitShown("1 decision");
        const auto late = desk.hold("Hours later");
        desk.stage.awaitNotifications(2);
        desk.stage.chooseAction("Approve");
        QVERIFY(eventually([&] { return desk.status(late) == ApprovalStatus::Delivered; }));
    }

    void hidesPreviewsAndRemembersWhatWasDismissed() {
        Desk desk;
        Preferences(desk.station.home).setValue("notifications/previews", false);
        desk.hold("The password is tangerine");
        const Companion app(desk.stage.app({"/config"}));
        desk.awaitShown("To reviewer");
        desk.stage.awaitNotifications(1);
        desk.stage.run("dunstctl", {"close"});
        const auto open = desk.hold("Still open");
        desk.stage.awaitNotifications(1);
        desk.stage.closeWindow(anyPage);
        desk.stage.awaitTrayIcon(app);

        desk.stage.awaitNotifications(1);
        desk.stage.chooseAction("Approve");
        QVERIFY(eventually([&] { return desk.status(open) == ApprovalStatus::Delivered; }));
        desk.stage.awaitNotifications(0);
        CHECK_LACKS(desk.dunst->output(), "tangerine");
    }

    void saysWhenAnApprovalCannotBeCarriedOutAfterTheDaemonRestarted() {
        Desk desk;
        desk.hold("Too late");
        const Companion app(desk.stage.app({"--tray"}));
        desk.stage.awaitNotifications(1);
        desk.stage.stopNotifications();
        desk.dunst = &desk.stage.startNotifications();
        desk.stage.awaitNotifications(1);
        (*desk.call)(rpc::policySetEdge, {"demo", "agent:coder", "agent:reviewer", EdgeSetting::None});
        desk.stage.chooseAction("Approve");
        desk.awaitShown("Your decision was not carried out");
        QCOMPARE(desk.delivered(), 0U);
    }

    void aWaitingCommandOutlivesTheWindowAndIsDeniedFromItsNotification() {
        Desk desk;
        desk.station.model.then(Script::calling("bash", {{"command", "git --git-dir=none reset --hard"}}))
            .then(Script::answer("Then not"));
        const Companion app(desk.stage.app({"/config"}));
        desk.stage.awaitWindow(anyPage);
        {
            // Only an attended message can ask. Once its sender has left, the app alone keeps the request open.
            Caller sender(desk.station);
            sender(rpc::subscribe, {.presence = Presence::Everywhere});
            sender(rpc::chatSend, {"coder", "go"});
            desk.awaitShown("coder wants to run a command");
        }
        desk.stage.closeWindow(anyPage);
        desk.stage.awaitTrayIcon(app);
        desk.stage.awaitNotifications(1);
        QCOMPARE((*desk.call)(rpc::commandList).items.size(), 1U);
        desk.stage.chooseAction("Deny");
        QVERIFY(eventually([&] { return desk.station.model.requestCount() == 2; }));
        QCOMPARE((*desk.call)(rpc::commandList).items.size(), 0U);
    }

    void aQuestionRaisesANotificationThatOpensIt() {
        Desk desk;
        desk.station.model
            .then(Script::calling(
                "ask_user", Json::parse(R"({"prompt": "Tabs?", "choices": [{"label": "Yes"}, {"label": "No"}]})")))
            .then(Script::answer("Noted"));
        const Companion app(desk.stage.app({"/config"}));
        desk.stage.awaitWindow(anyPage);
        (*desk.call)(rpc::subscribe, {.presence = Presence::Everywhere});
        (*desk.call)(rpc::chatSend, {"coder", "go"});
        desk.awaitShown("coder has a question");
        desk.stage.awaitNotifications(1);
        desk.stage.chooseAction("Open");
        desk.stage.awaitWindow("^Attention");
    }

    void announcesFinishedWorkUntilItIsRead() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Desk desk;
        (*desk.call)(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        desk.station.model.then(Script::calling("send_message", {{"to", "reviewer"}, {"text", "Check it"}}))
            .then(Script::answer("I have asked"))
            .then(Script::answer("Looks right"))
            .then(Script::answer("The review is in"));
        const Companion app(desk.stage.app({"--tray"}));
        desk.stage.awaitTrayIcon(app);
        QCOMPARE(desk.station.chat("go").code, 0);
        desk.stage.awaitNotifications(1);
        desk.stage.chooseAction("Approve");
        desk.awaitShown("coder of demo has reported");
        desk.awaitShown("The review is in");
        desk.stage.awaitNotifications(1);
        (*desk.call)(rpc::agentMarkRead, {"coder"});
        desk.stage.awaitNotifications(0);
    }

    void aGroupOfReportsOpensOneOfThem() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Desk desk;
        auto& call = *desk.call;
        call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        desk.station.model.otherwise([](const std::string&) { return Script::answer("All is well"); });
        const Companion app(desk.stage.app({"/config"}));
        desk.stage.awaitWindow(anyPage);
        // Once this is shown, the app hears of reports too.
        const auto held = desk.hold("Listening?");
        desk.stage.awaitNotifications(1);
        call(rpc::approvalDeny, {held});
        for (const std::string name : {"watcher1", "watcher2", "watcher3", "watcher4"}) {
            call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = name});
            call(rpc::triggerRun, {call(rpc::triggerAdd, {name, {.every = 86400}, "Check the build"}).id});
        }
        desk.awaitShown("Reports from 4 Agents");
        desk.stage.awaitNotifications(1);
        desk.stage.chooseAction("");
        desk.stage.awaitWindow("^watcher");
    }

    void aClickOnTheIconOrASecondStartOpensTheWindowAndQuitLeavesTheService() {
        Desk desk;
        Companion app(desk.stage.app({"--tray"}));
        desk.stage.awaitTrayIcon(app);
        QCOMPARE(Companion(desk.stage.app({"--tray"})).exitCode(), 0);
        QCOMPARE(desk.stage.window(anyPage), "");
        QCOMPARE(Companion(desk.stage.app({"/approvals"})).exitCode(), 0);
        desk.stage.closeWindow("^Attention");
        QVERIFY(eventually([&] {
            desk.stage.run("xdotool", {"mousemove", "12", "14", "click", "1"});
            return !desk.stage.window("^Attention").empty();
        }));
        QCOMPARE(Companion(desk.stage.app({"/teams/demo/policy"})).exitCode(), 0);
        desk.stage.run("xdotool", {"windowactivate", "--sync", desk.stage.awaitWindow("^demo"), "key", "ctrl+q"});
        QCOMPARE(app.exitCode(), 0);
        QCOMPARE((*desk.call)(rpc::agentList).items.size(), 2U);
    }

    void withoutATrayTheWindowOpensAndClosingItQuits() {
        Desk desk(false);
        desk.hold("Still announced");
        Companion app(desk.stage.app({"--tray"}));
        desk.stage.awaitWindow(anyPage);
        desk.stage.awaitNotifications(1);
        desk.stage.closeWindow(anyPage);
        QCOMPARE(app.exitCode(), 0);
        desk.stage.awaitNotifications(0);
    }
};

BAZILION_TEST(TrayTest);

} // namespace bazilion::testing

#include "tray_test.moc"
