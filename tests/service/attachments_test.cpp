#include "core/base/ids.h"
#include "service/platform/media.h"
#include "service/tools/mcp/mcp_results.h"
#include "tests/service/fixtures/team_testing.h"

#include <QBuffer>
#include <QImage>

using namespace bazilion;
using namespace bazilion::testing;

class AttachmentsTest : public QObject {
    Q_OBJECT

    static std::string pngOf(int width, int height) {
        QImage image(width, height, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data().toStdString();
    }

    static QSize sizeOf(const ImageData& image) {
        return QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(image.data))).size();
    }

private slots:

    void anImageIsScaledForTheModelAndKeptWhole() {
        ChatFixture chat;
        const auto path = chat.service.scratch / "wide.PNG";
        putFile(path, pngOf(4000, 1000));
        chat.model.then(Script::answer("seen"));
        const auto input = chat.service.call(rpc::chatSend, {.agent = "coder", .attachments = {{path}}});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Completed);
        const auto block = chat.blocks().at(0);
        QCOMPARE(block.text, "");
        QCOMPARE(block.attachments.at(0).name, "wide.PNG");
        const auto shown = chat.service.call(rpc::chatImage, {"coder", input.conversationId, block.id});
        QCOMPARE(sizeOf(shown), QSize(2000, 500));
        CHECK_CONTAINS(toText(chat.model.request(0)), "data:image/png;base64," + shown.data);
        QVERIFY(fileBytes(std::filesystem::path(chat.agent.path) / "uploads" / input.id / "wide.PNG") ==
                fileBytes(path));
        QCOMPARE(everythingUnder(chat.service.home / "staging"), "");
    }

    void aStoppedTurnScalesNoImage() {
        const auto png = pngOf(4000, 1000);
        const auto data = QByteArray::fromStdString(png).toBase64().toStdString();
        const Json result{{"content", Json::array({{{"type", "image"}, {"mimeType", "image/png"}, {"data", data}}})}};
        const std::stop_source turn;
        QCOMPARE(outcomeOfMcpResult(result, turn.get_token()).images.size(), 1U);
        turn.request_stop();
        QCOMPARE(fitImage("wide.png", png, turn.get_token()).error().code, ErrorCode::Cancelled);
        QVERIFY(outcomeOfMcpResult(result, turn.get_token()).images.empty());
    }

    void aToolsImageIsInTheChatUnlessTheTurnIsVeiled() {
        TeamFixture team;
        putFile(team.service.home / "teams/t/a.png", pngOf(3, 2));
        for (const auto posture : {EdgeSetting::Allow, EdgeSetting::None}) {
            team.setEdge("a", "user", posture);
            team.then("a", Script().call("ls", Json::object()).call("read", {{"path", "a.png"}}).finish());
            team.say("a", "look");
            team.settle();
        }
        const auto audit = team.service.call(rpc::agentInspect, {"a"});
        auto blocks = audit.blocks;
        std::erase_if(blocks, [](const ChatBlock& block) { return block.imageCount == 0; });
        QCOMPARE(sizeOf(team.service.call(rpc::chatImage, {"a", audit.conversationId, blocks.at(0).id})), QSize(3, 2));
        CHECK_CONTAINS(team.service.refusal(rpc::chatImage, {"a", audit.conversationId, blocks.at(1).id}), "not_found");
    }

    void theSandboxReadsAFileOnlyOnceItsMessageHasStarted() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        const auto path = team.service.scratch / "song.mp3";
        putFile(path, "la la");
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        const SendParams message{"a", "listen", newUuid(), {{path}, {path}, {path, "../up\n"}}};
        const auto input = team.service.call(rpc::chatSend, message);
        std::filesystem::remove(path);
        QCOMPARE(team.service.call(rpc::chatSend, message).id, input.id);
        CHECK_LACKS(everythingUnder(team.agent("a").path), "la la");
        team.service.kill();
        team.service.start();

        team.then("a", Script::calling("bash", bashCall("cd /inputs/*; ls; cat song.mp3; touch new")));
        team.service.call(rpc::approvalApprove, {*input.approvalId});
        team.settle();
        CHECK_CONTAINS(team.heard("a", 0), fmt::format("listen\n\n[Attached files:\n/inputs/{}/song.mp3 (", input.id));
        CHECK_CONTAINS(team.heard("a", 1), "song-2.mp3\nsong.mp3\nup\nla la");
        CHECK_CONTAINS(team.heard("a", 1), "Read-only");
        QCOMPARE(team.chat("a").at(0), "user: listen");
    }

    void oneBadFileRefusesTheWholeMessageByName() {
        ChatFixture chat;
        const auto& scratch = chat.service.scratch;
        putFile(scratch / "ok", "x");
        putFile(scratch / "torn.png", pngOf(50, 50).substr(0, 60));
        putFile(scratch / "big", "");
        std::filesystem::resize_file(scratch / "big", maxFileBytes + 1);
        const AttachParams ok{scratch / "ok"};
        const std::vector<std::pair<std::vector<AttachParams>, std::string>> cases{
            {std::vector(17, ok), "17 files, and the limit is 16"},
            {{ok, {scratch / "big"}}, "big is over the limit of 25 MiB"},
            {{ok, {scratch / "gone"}}, "gone: it does not exist"},
            {{ok, {scratch.path()}}, "is a folder"},
            {{ok, {.path = scratch / "ok", .image = true}}, "is not a PNG"},
            {{ok, {.path = scratch / "torn.png", .image = true}}, "torn.png is damaged"}};
        for (const auto& [files, cause] : cases) {
            CHECK_CONTAINS(chat.service.refusal(rpc::chatSend, {.agent = "coder", .text = "hi", .attachments = files}),
                           cause);
        }
        QCOMPARE(chat.outline(), Lines());
        QCOMPARE(everythingUnder(chat.service.home / "staging"), "");
    }

    void aRemovedMessageTakesItsFilesAlong() {
        ChatFixture chat;
        putFile(chat.service.scratch / "a", "x");
        chat.service.call(rpc::pauseSet);
        const auto input =
            chat.service.call(rpc::chatSend, {.agent = "coder", .attachments = {{chat.service.scratch / "a"}}});
        QCOMPARE(everythingUnder(chat.service.home / "staging"), "x");
        chat.service.call(rpc::queueRemove, {input.id});
        QCOMPARE(everythingUnder(chat.service.home / "staging"), "");
    }
};

BAZILION_TEST(AttachmentsTest);
#include "attachments_test.moc"
