#include "tests/e2e/harness/workstation.h"

#include <QTcpServer>

namespace bazilion::testing {

class RealModelTest : public QObject {
    Q_OBJECT

    static std::string freePort() {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        return std::to_string(probe.serverPort());
    }

private slots:
    void answersAndCallsATool() {
        const auto program = qgetenv("BAZILION_TEST_LLAMA_SERVER").toStdString();
        const auto model = qgetenv("BAZILION_TEST_MODEL").toStdString();
        if (program.empty() || model.empty()) {
            maySkip(true);
            QSKIP("needs llama-server and a model (installer/bootstrap test)");
        }
        const Workstation station;
        const auto port = freePort();
        Process server({program,
                        {"--model", model, "--alias", "small", "--jinja", "--host", "127.0.0.1", "--port", port,
                         "--ctx-size", "4096", "--parallel", "1", "--temp", "0", "--n-predict", "64", "--threads", "1"},
                        station.environment});
        server.await("listening on");
        station.json({"setup", "--url", "http://127.0.0.1:" + port, "--folder", "."});
        putFile(station.project / "notes.txt", "The door code is 4711.\n");

        const auto chat = station.chat("Read the file notes.txt.");
        qInfo("%s%s", chat.err.c_str(), chat.out.c_str());
        QCOMPARE(chat.code, 0);
        const auto blocks = station.json({"conversation", "show", "coder"}).at("blocks");
        const auto call = std::ranges::find_if(blocks, [](const Json& block) { return block.at("kind") == "tool"; });
        QVERIFY(call != blocks.end());
        QCOMPARE(call->at("state"), "done");
        QCOMPARE(blocks.back().at("kind"), "text");
        QVERIFY(!chat.out.empty());
    }
};

BAZILION_TEST(RealModelTest);

} // namespace bazilion::testing

#include "real_model_test.moc"
