#include "tests/app/driver.h"

#include <QClipboard>
#include <QDirIterator>
#include <QDropEvent>
#include <QMimeData>
#include <QStandardPaths>
#include <QTcpServer>
#include <QWebEngineView>
#include <QWindow>

#include <qtestmouse.h>

namespace bazilion::testing {

class ChatFilesTest : public QObject {
    Q_OBJECT

    static void drop(Desktop& desktop, const QString& target, const std::vector<std::filesystem::path>& paths) {
        QList<QUrl> urls;
        for (const auto& path : paths) {
            urls << QUrl::fromLocalFile(path.c_str());
        }
        QMimeData data;
        data.setUrls(urls);
        const auto* widget = desktop.find(target);
        const auto point = widget->mapTo(&desktop.window(), widget->rect().center());
        QDragEnterEvent entering(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropping(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(desktop.window().windowHandle(), &entering);
        QCoreApplication::sendEvent(desktop.window().windowHandle(), &dropping);
    }

    static QStringList pastedFiles() {
        QDirIterator files(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation), {"pasted-*"},
                           QDir::Files, QDirIterator::Subdirectories);
        QStringList paths;
        while (files.hasNext()) {
            paths << files.next();
        }
        return paths;
    }

    static void deliver(ChatFixture& chat, const std::string& name, const std::string& bytes) {
        putFile(chat.project / name, bytes);
        chat.model.then(Script::calling("deliver_file", {{"path", name}})).then(Script::answer("There"));
        chat.chat("Hand it over");
    }

private slots:
    void attachesPastedDroppedAndChosenFiles() {
        ChatFixture chat;
        for (const char* name : {"notes.txt", "unwanted.txt", "data.csv"}) {
            putFile(chat.service.scratch / name, "text");
        }
        {
            Desktop desktop(chat.service.home);
            QGuiApplication::clipboard()->setImage(sampleImage());
            desktop.press("composer", Qt::Key_V, Qt::ControlModifier);
            desktop.awaitText("attachments", "pasted-");
            QCOMPARE(pastedFiles().size(), 1);
            QVERIFY(!(QFile::permissions(pastedFiles().front()) & (QFile::ReadGroup | QFile::ReadOther)));
            desktop.find("transcript");
            drop(desktop, "transcript", {chat.service.scratch / "notes.txt"});
            drop(desktop, "composer", {chat.service.scratch / "data.csv"});
            QCOMPARE(desktop.text("composer"), "");
        }
        chat.model.then(Script().text("Looking").hold("never").finish());
        Desktop desktop(chat.service.home);
        desktop.awaitText("attachments", "data.csv");
        desktop.press("composer", Qt::Key_Return);
        desktop.awaitPageText("notes.txt", ".user .attachment");
        desktop.awaitScript("document.querySelector('.user img').naturalWidth === 320");
        desktop.awaitGone("attachments");
        QCOMPARE(pastedFiles().size(), 0);

        desktop.click("attach");
        desktop.chooseFile(chat.service.scratch / "unwanted.txt");
        desktop.click("removeAttachment");
        desktop.click("attach");
        desktop.chooseFile(chat.service.scratch / "data.csv");
        desktop.send("and this");
        desktop.awaitText("queue", "data.csv");
        CHECK_LACKS(desktop.text("queue"), "unwanted");
        QCOMPARE(fileBytes(chat.service.scratch / "unwanted.txt"), "text");
    }

    void refusesWhatIsOverALimitAndLosesNothing() {
        ChatFixture chat;
        std::vector<std::filesystem::path> paths{chat.project, chat.service.scratch / "huge.bin"};
        putFile(paths.back(), "");
        std::filesystem::resize_file(paths.back(), maxFileBytes + 1);
        for (std::size_t index = 0; index <= maxAttachments; ++index) {
            putFile(paths.emplace_back(chat.service.scratch / fmt::format("f{}.txt", index)), "text");
        }
        Desktop desktop(chat.service.home);
        desktop.fill("composer", "Read these");
        drop(desktop, "composer", paths);
        for (const char* refusal : {"is a folder", "huge.bin has 25.0 MiB", "f16.txt does not fit"}) {
            CHECK_CONTAINS(desktop.text("chatNotice"), refusal);
        }
        std::filesystem::remove(chat.service.scratch / "f3.txt");
        desktop.press("composer", Qt::Key_Return);
        desktop.awaitText("chatNotice", "was not sent");
        QCOMPARE(desktop.text("composer"), "Read these");
        CHECK_CONTAINS(desktop.text("attachments"), "f3.txt\nMissing");
        CHECK_CONTAINS(desktop.text("attachments"), "f15.txt");
    }

    void showsAToolsImage() {
        ChatFixture chat;
        QVERIFY(sampleImage().save((chat.project / "chart.png").c_str()));
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("What should", "#placeholder");
        chat.runTool("read", {{"path", "chart.png"}});
        desktop.awaitScript("document.querySelector('.tool img').naturalWidth === 320");
    }

    void aDeliveredFileIsApprovedPreviewedDownloadedAndDeleted() {
        TwoAgents team;
        team.setEdge("coder", "user", EdgeSetting::ApprovalRequired);
        deliver(team, "report.md", "# Sales\n\nUp by **4%**.");
        Desktop desktop(team.service.home, "/attention");
        desktop.choose("attentionList", "File held for approval");
        desktop.awaitText("attentionDetail", "coder wants to hand you a file");
        desktop.click("approve");
        desktop.awaitText("attentionDetail", "It was approved");
        desktop.open("/agents/coder");
        const auto copy = team.service.scratch / "report.md";
        putFile(copy, "precious");
        desktop.pointAndClick(".result .download");
        QCOMPARE(desktop.find("fileChooser")->findChild<QLineEdit*>("fileNameEdit")->text(), "report.md");
        desktop.chooseFile(copy);
        desktop.awaitText("chatNotice", "Replace it?");
        QCOMPARE(fileBytes(copy), "precious");
        desktop.click("chatNoticeAction");
        desktop.awaitText("chatNotice", "Saved as");
        QCOMPARE(fileBytes(copy), "# Sales\n\nUp by **4%**.");

        team.setEdge("coder", "user", EdgeSetting::Allow);
        QVERIFY(sampleImage().save((team.project / "chart.png").c_str()));
        team.runTool("deliver_file", {{"path", "chart.png"}});
        deliver(team, "dump.bin", std::string("\0\1\2", 3));
        desktop.awaitPageText("dump.bin", ".result");
        desktop.clickInPage(".result .preview");
        desktop.awaitText("textPreview", "Up by 4%.");
        desktop.press("resultList", Qt::Key_Up);
        auto* image = desktop.find("imagePreview");
        QVERIFY(eventually([&] { return image->grab().toImage().pixelColor(image->rect().center()) == Qt::blue; }));
        desktop.choose("resultList", "dump.bin");
        desktop.find("noPreview");
        desktop.click("remove");
        desktop.click("pageNoticeAction");
        desktop.find("imagePreview");
        QCOMPARE(team.service.call(rpc::resultList).items.size(), 2U);
    }

    void htmlRunsNoScriptAndReachesNoServer() {
        ChatFixture chat;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        deliver(
            chat, "page.html",
            fmt::format(
                R"(<title>inert</title><meta http-equiv="refresh" content="0;url={0}"><link rel="preconnect" href="{0}">)"
                R"(<link rel="stylesheet" href="{0}"><style>@import "{0}"; p {{ background: url({0}) }}</style>)"
                R"(<p>Sales</p><img src="{0}"><iframe src="{0}"></iframe><script>document.title = "ran"</script>)"
                R"(<a href="{0}" style="position: fixed; inset: 0">link</a><!--{1}-->)",
                fmt::format("http://127.0.0.1:{}/", server.serverPort()), std::string(900'000, '%')));
        Desktop desktop(chat.service.home, "/teams/demo/results");
        auto* view = desktop.find<QWebEngineView>("htmlPreview");
        const auto shows = [view](const QString& wanted) {
            const auto text = std::make_shared<std::optional<QString>>();
            view->page()->toPlainText([text](const QString& shown) { *text = shown; });
            return eventually([&] { return text->has_value(); }, 2000) && (*text)->contains(wanted);
        };
        QVERIFY(eventually([&] { return shows("Sales"); }));
        for (int click = 0; click < 20; ++click) {
            QTest::mouseClick(view->focusProxy(), Qt::LeftButton);
            QVERIFY(eventually([&] { return shows("Sales"); }));
        }
        QCOMPARE(view->title(), "inert");
        QVERIFY(!server.hasPendingConnections());
    }
};

BAZILION_TEST(ChatFilesTest);

} // namespace bazilion::testing

#include "chat_files_test.moc"
