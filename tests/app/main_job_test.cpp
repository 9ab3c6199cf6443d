#include "tests/app/driver.h"

#include <QRegularExpression>

namespace bazilion::testing {

class MainJobTest : public QObject {
    Q_OBJECT

    static void finishSetup(Desktop& desktop, const std::filesystem::path& project) {
        desktop.fill("folder", project.string());
        desktop.click("next");
        desktop.fill("agentName", "mender");
        desktop.press("agentName", Qt::Key_Return);
        desktop.awaitText("setupHeading", "sandbox");
        desktop.click("next");
        desktop.awaitPageText("What should mender work on?", "#placeholder");
    }

private slots:
    void mendsAFailingTestAndKeepsTheChatOverARestart() {
        ScriptedModel model;
        RunningService service;
        const auto project = service.scratch / "shop";
        putFile(project / "total.sh", "total() { echo $(($1 - $2)); }\n");
        putFile(project / "test.sh", ". ./total.sh\n[ \"$(total 2 3)\" = 5 ] && echo PASSED\n");
        const Json mend{{"path", "total.sh"},
                        {"edits", Json::array({{{"oldText", "$1 - $2"}, {"newText", "$1 + $2"}}})}};
        model.then(Script::answer("ready"))
            .then(Script().reasoning("Run it first.").call("bash", {{"command", "sh test.sh"}}).finish())
            .then(Script::calling("read", {{"path", "total.sh"}}))
            .then(Script::calling("edit", mend))
            .then(Script::calling("bash", {{"command", "sh test.sh"}}))
            .then(Script().text("It **subtracted**").hold("end").text(", and now it adds.").finish());
        service.start();

        std::optional<Desktop> desktop(std::in_place, service.home);
        desktop->pickModel(model.url());
        finishSetup(*desktop, project);
        QCOMPARE(desktop->window().windowTitle(), "mender – Bazilion");
        desktop->send("The test fails. Mend it.");
        desktop->awaitPageText("subtracted", ".text strong");
        desktop->awaitText("teamList", "mender, Working");
        model.release("end");
        desktop->awaitText("teamList", "mender, Idle");
        desktop->awaitPageText("and now it adds.");
        desktop->awaitText("subtitle", "The test fails.");

        QCOMPARE(fileBytes(project / "total.sh"), "total() { echo $(($1 + $2)); }\n");
        QCOMPARE(desktop->pageText(".tool .verb"), "Ran|Read|Edited|Ran");
        QCOMPARE(desktop->pageText(".tool .facts > :first-child"), "exit 1|1 line|+1|exit 0");
        const auto openEverything = [&] {
            desktop->script("document.querySelectorAll('details').forEach((line) => (line.open = true))");
            desktop->awaitPageText("PASSED", ".output");
            desktop->awaitPageText("$1 + $2", ".diff-line.added");
            desktop->awaitPageText("Run it first.", ".thoughts");
            return desktop->pageText();
        };
        const auto whole = openEverything();

        desktop.reset();
        QCOMPARE(service.stop(), 0);
        service.start();
        desktop.emplace(service.home);
        desktop->awaitPageText("and now it adds.");
        QCOMPARE(openEverything(), whole);
    }

    void aRealModelAnswersAndCallsATool() {
        const auto program = qEnvironmentVariable("BAZILION_TEST_LLAMA_SERVER");
        const auto weights = qEnvironmentVariable("BAZILION_TEST_MODEL");
        if (program.isEmpty() || weights.isEmpty()) {
            maySkip(true);
            QSKIP("needs llama-server and a model (installer/bootstrap test)");
        }
        QProcess server;
        const auto endServer = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.start(program, QStringList{"--model", weights} +
                                  QProcess::splitCommand(u"--alias small --jinja --host 127.0.0.1 --port 0 -c 4096 "
                                                         "--parallel 1 --temp 0 --n-predict 64 --threads 1"));
        QString log;
        const QRegularExpression listening(R"(listening on (http://127\.0\.0\.1:\d+)\s)");
        QVERIFY2(eventually([&] { return (log += server.readAll()).contains(listening); }), qPrintable(log));

        RunningService service;
        putFile(service.scratch / "shop/notes.txt", "The password is tangerine.\n");
        service.start();
        Desktop desktop(service.home);
        desktop.pickModel(listening.match(log).captured(1).toStdString() + "/v1");
        finishSetup(desktop, service.scratch / "shop");
        desktop.send("Read the file notes.txt.");
        QVERIFY(eventually([&] { return !desktop.pageText(".tool[data-state=done] ~ .text[data-state=done]").empty(); },
                           400000));
        CHECK_CONTAINS(desktop.pageText(".tool .subject"), "notes.txt");
        qInfo("%s", desktop.pageText(".row").c_str());
    }
};

BAZILION_TEST(MainJobTest);

} // namespace bazilion::testing

#include "main_job_test.moc"
