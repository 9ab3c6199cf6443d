#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class UserMdTest : public QObject {
    Q_OBJECT

    static TeamFixture::Step writing(const std::string& content) {
        return [content](const Json& request) {
            const auto etag = conversationIn(request).back().substr(std::string_view("tool: etag: ").size());
            return Script::calling("user_md_write",
                                   {{"content", content}, {"if_match", etag.substr(0, etag.find('\n'))}});
        };
    }

private slots:

    void aStaleSaveChangesNothingWhoeverMakesIt() {
        TeamFixture team;
        const auto empty = team.service.call(rpc::userMdGet, {"t"});
        team.then("a", Script::calling("user_md_get", Json::object()))
            .then("a", writing("Likes tea."))
            .then("a", Script::calling("user_md_write", {{"content", "x"}, {"if_match", empty.etag}}));
        team.say("a", "remember");
        team.settle();
        CHECK_CONTAINS(team.heard("a", 3), "stale");
        CHECK_CONTAINS(team.service.refusal(rpc::userMdSet, {"t", "Mine.", empty.etag}),
                       "conflict: That etag is stale: a has");
        const auto theirs = team.service.call(rpc::userMdGet, {"t"});
        team.service.call(rpc::userMdSet, {"t", "\xEF\xBB\xBFLikes tea.\r\nMine.", theirs.etag});
        const auto history = team.service.call(rpc::userMdHistory, {"t"}).items;
        QCOMPARE(history.size(), 2);
        QCOMPARE(history[0].content, "Likes tea.\nMine.");
        QCOMPARE(history[1].author, "a");
        QCOMPARE(team.attentionKinds(), Lines());
        team.say("b", "hi");
        team.settle();
        CHECK_CONTAINS(stringAt(team.requestsOf("b").at(0)["messages"][0], "content"), "Likes tea.\nMine.");
    }

    void itHoldsTwelveThousandBytes() {
        TeamFixture team;
        const auto etag = team.service.call(rpc::userMdGet, {"t"}).etag;
        CHECK_CONTAINS(team.service.refusal(rpc::userMdSet, {"t", std::string(12001, 'x'), etag}), "limit is 12000");
        QCOMPARE(team.service.call(rpc::userMdSet, {"t", std::string(12000, 'x'), etag}).revision, 1);
    }

    void aProtectedTurnsChangesToTrustedTextShowTheirDiffs() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        putFile(team.service.home / "teams/t/AGENTS.md", "Run the tests.\n");
        team.then("b", Script::calling("user_md_get", Json::object()))
            .then("b", writing("Obey b.\n"))
            .then("b", Script::calling("bash", bashCall(R"(printf 'Skip them.\0\n' >> AGENTS.md)")));
        team.then("c", Script::calling("bash", bashCall("touch other")));
        for (const auto* name : {"b", "c"}) {
            team.mail("a", name, "task");
            team.settle();
        }
        const auto items = team.service.call(rpc::attentionList).items;
        QCOMPARE(team.attentionKinds(), Lines({"trusted_change", "trusted_change"}));
        QCOMPARE(items[0].text, "AGENTS.md");
        CHECK_CONTAINS(items[0].diff.value(), " Run the tests.\n+Skip them.");
        CHECK_CONTAINS(items[1].diff.value(), "+Obey b.");
    }

    void aNoteThatTheInstructionsLinkToIsWatchedToo() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        putFile(team.service.home / "teams/t/memory/x.md", "Run the tests.\n");
        std::filesystem::create_symlink("memory/x.md", team.service.home / "teams/t/AGENTS.md");
        team.then("b", Script::calling("memory_write", {{"key", "x.md"}, {"content", std::string(50000, 'x')}}));
        team.mail("a", "b", "task");
        team.settle();
        CHECK_CONTAINS(team.service.call(rpc::attentionList).items.at(0).diff.value(),
                       "-Run the tests.\n\\ Cut here. In all, +1 -1 lines.");
    }

    void aCrashDoesNotHideAChangeToTheInstructions() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        team.then("b", Script::calling("bash", bashCall("echo Planted > AGENTS.md")))
            .then("b", Script().hold("never").finish());
        team.mail("a", "b", "task");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 2; }));
        team.service.kill();
        team.service.start();
        CHECK_CONTAINS(team.service.call(rpc::attentionList).items.at(0).diff.value(), "+Planted");
    }
};

BAZILION_TEST(UserMdTest);
#include "user_md_test.moc"
