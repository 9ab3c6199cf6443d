#include "tests/app/driver.h"

#include <QRegularExpression>

namespace bazilion::testing {

class RealModelTest : public QObject {
    Q_OBJECT

private slots:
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
        desktop.finishSetup(service.scratch / "shop");
        desktop.send("Read the file notes.txt.");
        QVERIFY(eventually([&] { return !desktop.pageText(".tool[data-state=done] ~ .text[data-state=done]").empty(); },
                           400000));
        CHECK_CONTAINS(desktop.pageText(".tool .subject"), "notes.txt");
        qInfo("%s", desktop.pageText(".row").c_str());
    }
};

BAZILION_TEST(RealModelTest);

} // namespace bazilion::testing

#include "real_model_test.moc"
