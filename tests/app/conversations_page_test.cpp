#include "tests/app/driver.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

class ConversationsPageTest : public QObject {
    Q_OBJECT

private slots:
    void findsRenamesExportsAndResumesAnEarlierChat() {
        ChatFixture chat;
        chat.model.then(Script::answer("The door is green.")).then(Script::answer("Blue."));
        chat.chat("Which door?");
        chat.service.call(rpc::conversationNew, {"coder"});
        chat.chat("Which sky?");
        Desktop desktop(chat.service.home, "/agents/coder/conversations");
        desktop.awaitText("conversationList", "Which sky?");
        desktop.fill("conversationQuery", "green");
        desktop.awaitText("conversationTitle", "Which door?");
        desktop.fill("conversationTitle", "<b>Doors</b>");
        desktop.click("renameConversation");
        desktop.awaitText("conversationList", "<b>Doors</b>");

        desktop.click("exportConversation");
        desktop.chooseFile(chat.service.scratch / "doors.md");
        desktop.awaitText("conversationNotice", "Saved as");
        CHECK_CONTAINS(fileBytes(chat.service.scratch / "doors.md"), "The door is green.");
        desktop.click("resumeConversation");
        desktop.awaitPageText("The door is green.");
    }

    void importsATranscriptAndExplainsAFileThatIsNone() {
        ChatFixture chat;
        chat.model.then(Script::answer("The door is green."));
        chat.chat("Which door?");
        putFile(chat.service.scratch / "good.jsonl", fileBytes(chat.transcriptPath()));
        putFile(chat.service.scratch / "bad.jsonl", "{}\n");
        Desktop desktop(chat.service.home, "/agents/coder/conversations");
        desktop.click("importConversation");
        desktop.chooseFile(chat.service.scratch / "bad.jsonl");
        desktop.awaitText("conversationNotice", "no session header");
        desktop.click("importConversation");
        desktop.chooseFile(chat.service.scratch / "good.jsonl");
        desktop.awaitPageText("The door is green.");
        QCOMPARE(chat.service.call(rpc::conversationList, {"coder"}).items.size(), 2U);
    }
};

BAZILION_TEST(ConversationsPageTest);

} // namespace bazilion::testing

#include "conversations_page_test.moc"
