#include "app/desktop/chat/transcript.h"
#include "app/desktop/widgets/notice.h"
#include "core/rows/markdown.h"
#include "tests/app/driver.h"
#include "tests/support/peak_memory.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QTcpServer>
#include <QWebEngineView>

#include <rapidcheck.h>

namespace bazilion::testing {

class TranscriptTest : public QObject {
    Q_OBJECT

    /// These tests hand the page its rows, so the connection is never opened.
    struct Surroundings {
        Scratch home;
        Connection connection{home.path()};
        Notice notice{"notice"};
    };

    struct Page : Surroundings, Driver {
        Page()
            : Driver(std::make_unique<Transcript>(connection, &notice)),
              transcript(static_cast<Transcript&>(window())) {
            transcript.showHistory({});
        }
        Transcript& transcript;
    };

    static ChatHistory messages(int first, int count) {
        ChatHistory history{.hasOlder = first > 0};
        for (int index = first; index < first + count; ++index) {
            history.blocks.push_back({.id = std::to_string(index),
                                      .kind = index % 2 == 0 ? BlockKind::User : BlockKind::Text,
                                      .text = fmt::format("Message {}.", index)});
        }
        return history;
    }

    static constexpr auto atTheEnd = "scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 2";
    QStringList m_opened;

public slots:
    void recordLink(const QUrl& url) { m_opened << url.toString(); }

private slots:
    void c5_aFloodOfOutputLeavesTheAppsMemoryFlat() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/agents/coder");
        chat.runTool("bash", {{"command", "echo warm"}});
        desktop.awaitPageText("echo warm");
        const auto before = peakMemoryKiB(QCoreApplication::applicationPid());
        chat.runTool("bash", {{"command", "yes | head -c 200000000"}});
        desktop.awaitScript("document.querySelectorAll('#rows .tool').length === 2");
        QVERIFY(isSanitized || peakMemoryKiB(QCoreApplication::applicationPid()) - before < 64 * 1024);
        QVERIFY(desktop.script("document.body.textContent.length").toInt() < 200'000);
    }

    void drawsTablesAndColouredCodeThatCanBeCopied() {
        Page page;
        page.transcript.put({.id = "a", .text = "| a | b |\n|---|---|\n| 1 | 2 |\n\n```js\nconst x = \"<y>\";\n```"});
        page.awaitPageText("1|2", "td");
        QCOMPARE(page.pageText(".hljs-keyword"), "const");
        page.clickInPage(".code-block .copy");
        QVERIFY(eventually([] { return QGuiApplication::clipboard()->text() == "const x = \"<y>\";"; }));
    }

    void foldsReasoningAwayAndCopiesAReplyAsItsMarkdown() {
        Page page;
        page.transcript.put({.id = "r", .kind = BlockKind::Reasoning, .text = "Hm, so"});
        page.transcript.put({.id = "a", .text = "It is **so**."});
        page.awaitPageText("It is so.");
        CHECK_LACKS(page.pageText(), "Hm, so");
        page.clickInPage("details summary");
        page.awaitPageText("Hm, so", ".thoughts");
        page.clickInPage(".markdown + .copy");
        QVERIFY(eventually([] { return QGuiApplication::clipboard()->text() == "It is **so**."; }));
    }

    void hostileTextStaysTextAndNothingIsFetched() {
        QTcpServer trap;
        QVERIFY(trap.listen(QHostAddress::LocalHost));
        const auto address = fmt::format("http://127.0.0.1:{}/pixel", trap.serverPort());
        const auto hostile =
            fmt::format("<img src=\"{}\" onerror=\"window.hit=1\"><script>window.hit=1</script>", address);
        const ToolActivity tool{.name = hostile, .arguments = {{"path", hostile}}, .diff = "@@ -1 +1 @@\n+" + hostile};
        const CommandRequest request{
            .id = "r", .command = hostile + "\xE2\x80\xAE", .reason = hostile, .excerpt = "<script>"};
        Page page;
        page.transcript.showHistory(
            {.blocks = {
                 {.id = "1", .kind = BlockKind::User, .text = hostile},
                 {.id = "2", .kind = BlockKind::Reasoning, .text = hostile},
                 {.id = "3", .kind = BlockKind::Tool, .state = BlockState::Failed, .text = hostile, .tool = tool},
                 {.id = "4", .kind = BlockKind::Notice, .text = hostile, .notice = NoticeKind::Failed},
                 {.id = "5",
                  .kind = BlockKind::Tool,
                  .state = BlockState::Waiting,
                  .tool = ToolActivity{.name = "bash", .request = request}},
                 {.id = "6", .text = fmt::format("{0}\n\n![pixel]({1})\n\n```html\"><b>\n{0}\n```", hostile, address)},
             }});
        page.awaitPageText("Image, not loaded: pixel");
        page.script("document.querySelectorAll(\"details\").forEach((line) => (line.open = true))");
        for (const auto* part : {".bubble", ".thoughts", ".verb", ".output", ".diff", ".notice", ".request pre",
                                 ".reason", ".text p", ".text pre"}) {
            page.awaitPageText("<script>window.hit=1</script>", part);
        }
        CHECK_CONTAINS(page.pageText(".request pre"), "‹U+202E›");
        QCOMPARE(page.script("document.querySelectorAll(\"#rows :is(img, script, b)\").length").toInt(), 0);

        // Even markup that got in could neither run nor reach out.
        page.script(toQString(
            fmt::format("tail.innerHTML = `{}`; tail.firstChild.addEventListener('error', () => (window.blocked = 1));"
                        "fetch('{}').catch(() => (window.refused = 1))",
                        hostile, address)));
        page.awaitScript("window.blocked && window.refused");
        QVERIFY(!page.script("window.hit").isValid());
        QVERIFY(!trap.hasPendingConnections());
    }

    void opensOnlyWebAndMailLinksOutside() {
        const QStringList schemes{"https", "mailto", "file", "javascript"};
        for (const auto& scheme : schemes) {
            QDesktopServices::setUrlHandler(scheme, this, "recordLink");
        }
        Page page;
        page.transcript.put(
            {.id = "a",
             .text =
                 "[a](file:///notes) [b](javascript:1) [c](https://example.invalid/x) [d](mailto:a@example.invalid)"});
        page.awaitPageText("a|b|c|d", "a");
        page.transcript.host()->openLink("file:///notes");
        page.script("document.querySelectorAll(\"a\").forEach((link) => link.click())");
        QVERIFY(eventually([this] { return m_opened.size() >= 2; }));
        QCOMPARE(m_opened, QStringList({"https://example.invalid/x", "mailto:a@example.invalid"}));
        QCOMPARE(page.script("location.href").toString(), "qrc:/chat/index.html");
        for (const auto& scheme : schemes) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void followsTheStreamOnlyAtTheEndAndKeepsASelection() {
        Page page;
        page.transcript.showHistory(messages(0, 60));
        ChatBlock reply{.id = "reply", .state = BlockState::Running, .text = "Chosen words\n\nOne"};
        page.transcript.put(reply);
        page.awaitPageText("One");
        page.awaitScript(atTheEnd);
        page.script("getSelection().setBaseAndExtent(document.querySelector('[data-id=\"59\"] p'), 0,"
                    "document.querySelector('[data-id=reply] p'), 1); scroller.scrollTop = 300");
        reply.text += "\n\nTwo";
        page.transcript.put(reply);
        page.awaitPageText("Two");
        QCOMPARE(page.script("scroller.scrollTop").toInt(), 300);
        QCOMPARE(page.script("getSelection().toString()").toString().simplified(), "Message 59. Chosen words");

        page.clickInPage("#latest:not([hidden])");
        reply.text += "\n\nThree";
        page.transcript.put(reply);
        page.awaitPageText("Three");
        page.awaitScript(atTheEnd);
    }

    void keepsItsPlaceWhileOlderPagesArrive() {
        Page page;
        page.transcript.showHistory(messages(300, 100));
        page.awaitPageText("Message 399.");
        for (const int first : {200, 100, 0}) {
            const auto top =
                QString("Math.round(document.querySelector('[data-id=\"%1\"]').getBoundingClientRect().top)")
                    .arg(first + 100);
            const auto before = page.script("scroller.scrollTop = 20;" + top).toInt();
            page.transcript.addOlder(messages(first, 100));
            page.awaitPageText(fmt::format("Message {}.", first));
            QCOMPARE(page.script(top).toInt(), before);
        }
    }

    void asksForItsRowsAgainAfterACrash() {
        Page page;
        connect(&page.transcript, &Transcript::rowsLost, this, [&] { page.transcript.showHistory(messages(7, 1)); });
        page.transcript.showHistory(messages(0, 1));
        page.awaitPageText("Message 0.");
        const auto renderer = page.find<QWebEngineView>("transcript")->page()->renderProcessPid();
        QVERIFY(renderer > 1);
        bool cameBack = false;
        connect(&page.transcript, &Transcript::rowsLost, this, [&] { cameBack = true; });
        ::kill(static_cast<pid_t>(renderer), SIGKILL);
        QVERIFY(eventually([&] { return cameBack; }));
        page.awaitPageText("Message 7.");
    }

    void markdownIsReadAsModelsWriteIt() {
        CHECK_CONTAINS(markdownToHtml("HEAD~1 with HEAD~2"), "HEAD~1 with HEAD~2");
        CHECK_CONTAINS(markdownToHtml("Results:\n| a | b |\n|:-|-:|\n| 1 | 2 |\n| - | - |\n"),
                       "<td align=\"right\">-</td>");
        CHECK_CONTAINS(markdownToHtml("````\n```\nx\n| a |\n|-|\n````"), "x\n| a |\n|-|\n");
    }

    void markdownNeverYieldsATagOrAttributeOfItsOwn() {
        const auto piece = rc::gen::element<std::string>("<x>", "<x ", "</x>", "\"", " x=\"", "[", "](", ")", "![", "`",
                                                         "```", "\n", "\n\n", "|", "-|-", "> ", "- ", "&lt;x", "&#60;x",
                                                         "&quot;", "\\", "http://a.b/", "<", ">", "*");
        QVERIFY(rc::check([&] {
            std::string source;
            for (const auto& each : *rc::gen::container<std::vector<std::string>>(piece)) {
                source += each;
            }
            const auto html = markdownToHtml(source);
            RC_ASSERT(!html.contains("<x"));
            RC_ASSERT(!html.contains("\" x=\"") && !html.contains("\"x"));
        }));
    }
};

BAZILION_TEST(TranscriptTest);

} // namespace bazilion::testing

#include "transcript_test.moc"
