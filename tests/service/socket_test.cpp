#include "core/protocol/reference.h"
#include "core/protocol/wire.h"
#include "tests/service/fixtures/service_testing.h"

#include <QLocalSocket>

using namespace bazilion;
using namespace bazilion::testing;

class SocketTest : public QObject {
    Q_OBJECT

    /// A client that writes whatever it likes.
    struct RawClient {
        explicit RawClient(const RunningService& service) {
            socket.connectToServer(QString::fromStdString(service.home / "service.sock"));
        }

        void write(const std::string& bytes) {
            socket.write(bytes.data(), std::ssize(bytes));
            while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(60000)) {
            }
        }

        Json next() {
            while (!socket.canReadLine() && socket.waitForReadyRead(60000)) {
            }
            return Json::parse(socket.readLine().toStdString());
        }

        Json ask(const std::string& bytes) {
            write(bytes);
            return next();
        }

        QLocalSocket socket;
    };

    static std::string hello() { return wire::requestLine(1, "hello", {{"protocolVersion", 1}}); }

private slots:
    void badMessagesAreAnsweredAndTheConnectionLivesOn() {
        RunningService service;
        service.start();
        RawClient raw(service);
        CHECK_CONTAINS(toText(raw.ask(wire::requestLine(1, "team.list", {}))), "first");
        CHECK_CONTAINS(toText(raw.ask(wire::requestLine(1, "hello", {{"protocolVersion", 99}}))), "speaks protocol 99");
        QVERIFY(raw.ask("\xEF\xBB\xBF" + hello()).contains("result"));
        const std::vector<std::pair<std::string, int>> messages{
            {"{nope\n", -32700},
            {"\xFF\xFE\n", -32700},
            {std::string(100000, '[') + '\n', -32700},
            {"[]\n", -32600},
            {"{\"id\":2,\"method\":\"team.list\"}\n", -32600},
            {std::string(wire::maxRequestBytes + 1, 'x') + '\n', -32600},
            {wire::requestLine(2, "no.such", {}), -32601},
            {wire::requestLine(2, "team.get", Json::array()), -32602},
            {wire::requestLine(2, "chat.send", {{"agent", "a"}, {"text", "b"}, {"kind", "local"}}), -32602}};
        for (const auto& [message, code] : messages) {
            QCOMPARE(raw.ask(message)["error"]["code"], Json(code));
        }
        QCOMPARE(raw.ask("\r\n{\"jsonrpc\":\"2.0\",\"id\":\"x\",\"method\":\"team.list\"}\r\n")["id"], Json("x"));
    }

    void requestsSentTogetherRunInOrder() {
        RunningService service;
        service.start();
        RawClient raw(service);
        auto requests = hello() + R"({"jsonrpc":"2.0","method":"team.add","params":{"slug":"quiet"}})" + '\n';
        for (int id = 2; id <= 50; ++id) {
            requests += wire::requestLine(id, "config.set",
                                          {{"key", "BAZILION_MAX_RUNNING_TURNS"}, {"value", std::to_string(id)}});
        }
        raw.write(requests);
        for (int id = 1; id <= 50; ++id) {
            QCOMPARE(raw.next()["id"], Json(id));
        }
        QCOMPARE(service.call(rpc::configGet, {"BAZILION_MAX_RUNNING_TURNS"}).value, "50");
        QCOMPARE(service.call(rpc::teamList).items.size(), 1U);
    }

    void aClientThatStopsReadingMissesEventsAndIsToldToResync() {
        ChatFixture chat;
        RawClient raw(chat.service);
        raw.socket.setReadBufferSize(8 << 20);
        raw.ask(hello());
        raw.ask(wire::requestLine(2, "events.subscribe", {{"chats", Json::array({chat.agent.id})}}));
        chat.service.call(rpc::subscribe, {});
        chat.model.stopRecording();
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        for (int count = 0; count < 12; ++count) {
            chat.service.call(rpc::conversationNew, {"coder"});
            const auto input = chat.send(std::string(maxMessageBytes, 'x'));
            // Without the event loop, in which the raw client would read.
            while (chat.service.call(rpc::queueGet, {input.id}).state != InputState::Done) {
            }
        }
        std::int64_t sequence = 0;
        auto event = raw.next()["params"];
        for (; event["type"] != "resync"; event = raw.next()["params"]) {
            QCOMPARE(event["seq"], Json(++sequence));
        }
        QVERIFY(integerAt(event, "seq") > sequence + 1);
    }

    void chatEventsGoOnlyToThoseWhoFollowThatChat() {
        ChatFixture chat;
        chat.service.call(rpc::subscribe, {});
        chat.model.then(Script::answer("ok"));
        chat.send("hi");
        QVERIFY(eventually([&] { return chat.service.seen(event::agentUpdated).back().unread; }));
        QCOMPARE(chat.service.seen(event::block).size(), 0U);
    }

    void everyMethodDescribesItself() {
        RunningService service;
        service.start();
        const auto methods = service.call(rpc::serviceMethods).items;
        QVERIFY(methods.size() > 40);
        const auto manual = fileBytes(sourcePath("docs/protocol.md"));
        for (const auto& method : methods) {
            QCOMPARE(method.params["type"], Json("object"));
            CHECK_CONTAINS(manual, fmt::format("`{}`", method.name));
        }
    }
};

BAZILION_TEST(SocketTest);
#include "socket_test.moc"
