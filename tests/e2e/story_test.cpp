#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class TeamStoryTest : public QObject {
    Q_OBJECT

    /// The software team changes a file of a linked project, and the person does no more than ask and approve.
    static void play(Office& office) {
        const auto project = office.scratch / "shop";
        const auto outside = office.scratch / "user/diary.txt";
        putFile(project / "price.txt", "price = 10\n");
        putFile(outside, "private");
        const auto spawned =
            office.run({"team-template", "spawn", "software-team", "--team", "shop", "--link", project});
        QCOMPARE(spawned.verdict(), "exit 0: ");
        CHECK_CONTAINS(spawned.out, "bazilion agent chat shop/lead");

        const auto change = fmt::format("test ! -e '{}' && sed -i s/10/12/ price.txt", outside.string());
        office.cast("shop/lead", {mailing("coder", "Raise the price to 12."), Script::answer("I have asked the coder."),
                                  Script::answer("The price is 12, and it has been reviewed.")});
        office.cast("shop/coder",
                    {Script::calling("bash", {{"command", change}}), mailing("reviewer", "Please check price.txt."),
                     Script::answer("I wait for the review."), Script::answer("Changed, and the reviewer agrees.")});
        office.cast("shop/reviewer",
                    {Script::calling("bash", {{"command", "cat price.txt"}}), Script::answer("It reads right.")});

        Terminal chat(office.launch({"agent", "chat", "shop/lead"}));
        chat.answer(chatPrompt, "Make it cost 12")
            .await("send_message")
            .await("(delivered)")
            .await("I have asked the coder.");
        chat.await("| Please check price.txt.").await("/approvals");
        office.awaitIdle("shop/coder");
        QCOMPARE(fileBytes(project / "price.txt"), "price = 12\n");
        QCOMPARE(office.items({"inbox", "list", "reviewer"}), Json::array());
        QCOMPARE(office.requestsOf("shop/reviewer").size(), 0U);

        const auto approval = stringAt(office.awaitItems({"approval", "list", "--status", "pending"}, 1).at(0), "id");
        QCOMPARE(office.json({"approval", "approve", approval, "--yes"}).at("status"), "delivered");
        chat.await("Mail from coder:").await("Changed, and the reviewer agrees.").await("it has been reviewed.");
        QCOMPARE(chat.await(chatPrompt).type("\x04").finish(), 0);

        CHECK_CONTAINS(office.requestsOf("shop/reviewer").at(1), "price = 12");
        CHECK_CONTAINS(office.requestsOf("shop/coder").at(3), "It reads right.");
        QCOMPARE(office.model.requestCount(), 9U);
        QCOMPARE(office.items({"attention", "list"}), Json::array());
        CHECK_CONTAINS(office.run({"conversation", "list", "reviewer"}).out, "team work");
        CHECK_CONTAINS(office.run({"conversation", "show", "reviewer", "--team-work"}).out,
                       "Mail from coder:\n| Please check price.txt.\n");
        const auto activity = office.json({"team", "activity", "shop"});
        QCOMPARE(activity.at("turns").size(), 5U);
        for (const auto& turn : activity.at("turns")) {
            QCOMPARE(turn.at("kind"), turn.at("source") == "mail" ? "protected" : "local");
        }
        CHECK_CONTAINS(office.run({"team", "activity", "shop"}).out, "reviewer, woken by mail");
    }

private slots:
    void inBubblewrap() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        play(office);
    }

    void inDocker() {
        NEEDS(hasTestEngine(), "a Docker engine (installer/bootstrap test)");
        Office office;
        office.json({"service", "stop"});
        office.useTestEngine();
        play(office);
    }
};

BAZILION_TEST(TeamStoryTest);

} // namespace bazilion::testing

#include "story_test.moc"
