#include "core/protocol/teams.h"
#include "core/protocol/wire.h"
#include "service/platform/files.h"
#include "tests/service/fixtures/service_testing.h"

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>

using namespace bazilion;
using namespace bazilion::testing;

class ClientsTest : public QObject {
    Q_OBJECT

    static FileDescriptor connectTo(const RunningService& service) {
        sockaddr_un address{.sun_family = AF_UNIX};
        (service.home / "service.sock").native().copy(address.sun_path, sizeof(address.sun_path) - 1);
        FileDescriptor client(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (::connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0) {
            throw std::runtime_error("Cannot connect: " + std::generic_category().message(errno));
        }
        return client;
    }

    /// Of this process for the id 0.
    static void limitFiles(std::int64_t pid, rlim_t count) {
        rlimit limit{};
        ::prlimit(static_cast<pid_t>(pid), RLIMIT_NOFILE, nullptr, &limit);
        limit.rlim_cur = count;
        if (::prlimit(static_cast<pid_t>(pid), RLIMIT_NOFILE, &limit, nullptr) != 0) {
            throw std::runtime_error("Cannot set the limit on open files");
        }
    }

    static std::string greetingOf(const RunningService& service) {
        Client client;
        must(client.open(service.home));
        return errorOf(client.await(rpc::hello, {protocolVersion}));
    }

private slots:
    void oneThatAsksForGigabytesAndNeverReadsCostsLittleAndDelaysNobody() {
        ChatFixture chat;
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        chat.chat(std::string(1 << 20, 'x'));
        const auto before = peakMemoryKiB(chat.service.pid());
        const auto deaf = connectTo(chat.service);
        auto requests = wire::requestLine(0, "hello", {{"protocolVersion", 1}}) +
                        wire::requestLine(0, "events.subscribe", {{"chats", Json::array({chat.agent.id})}});
        for (int count = 0; count < 2000; ++count) {
            requests += wire::requestLine(count, "chat.history", {{"agent", "coder"}});
        }
        QVERIFY(writeAll(deaf.get(), requests));
        for (int count = 0; count < 10; ++count) {
            QCOMPARE(chat.chat("hi").outcome, TurnOutcome::Completed);
        }
        QVERIFY(isSanitized || peakMemoryKiB(chat.service.pid()) < before + (48 * 1024));
        QCOMPARE(chat.service.stop(), 0);
    }

    void withAFileLimitOf1024ClientsOverItAreToldWhyAndWorkGoesOn() {
        ChatFixture chat;
        limitFiles(chat.service.pid(), 1024);
        limitFiles(0, 2048);
        std::vector<FileDescriptor> crowd;
        std::generate_n(std::back_inserter(crowd), 1100, [&] { return connectTo(chat.service); });
        CHECK_CONTAINS(greetingOf(chat.service), "limit_exceeded: The service has 128 clients");
        CHECK_CONTAINS(chat.runTool("bash", bashCall("echo still here")).text, "still here");
        crowd.clear();
        QVERIFY(eventually([&] { return greetingOf(chat.service) == "succeeded"; }));
    }

    void withAFileLimitOf1024TurnsOverItWaitTheirTurn() {
        constexpr std::size_t agents = 300;
        ChatFixture chat;
        limitFiles(chat.service.pid(), 1024);
        chat.service.call(rpc::configSet, {"BAZILION_MAX_RUNNING_TURNS", "1000"});
        chat.model.otherwise([](const std::string&) { return Script().hold("all").text("ok").finish(); });
        for (std::size_t index = 0; index < agents; ++index) {
            const auto team = index % 10 == 0 ? chat.service.call(rpc::teamAdd, {fmt::format("t{}", index / 10)}).id
                                              : fmt::format("t{}", index / 10);
            const auto agent = chat.service.call(rpc::agentSpawn, {"default", team, fmt::format("a{}", index)});
            chat.service.subscription.chats.push_back(agent.id);
            chat.service.call(rpc::chatSend, {agent.id, "hi"});
        }
        chat.service.call(rpc::subscribe, chat.service.subscription);
        QVERIFY(eventually([&] { return chat.model.requestCount() >= 64; }));
        QCOMPARE(std::ranges::count(chat.service.call(rpc::agentList).items, AgentStatus::Running, &Agent::status), 64);
        chat.model.release("all");
        QVERIFY(eventually(
            [&] {
                return std::ranges::count(chat.service.events, event::turnEnded.name,
                                          [](const auto& event) -> std::string_view { return event.first; }) == agents;
            },
            300000));
        QCOMPARE(std::ranges::count(chat.service.seen(event::turnEnded), TurnOutcome::Completed, &TurnEnd::outcome),
                 agents);
    }

    void withNoDescriptorLeftAMessageAndANewClientWaitUntilThereIsOne() {
        if (isSanitized) {
            QSKIP("A sanitizer needs descriptors of its own");
        }
        ChatFixture chat;
        chat.model.then(Script::answer("hello")).then(Script::answer("again"));
        chat.chat("hi");
        rlim_t firstFree = 0;
        while (std::filesystem::is_symlink(fmt::format("/proc/{}/fd/{}", chat.service.pid(), firstFree))) {
            ++firstFree;
        }
        limitFiles(chat.service.pid(), firstFree);
        Client late;
        must(late.open(chat.service.home));
        const auto end = chat.chat("still there?");
        QVERIFY(end.inputKept);
        CHECK_CONTAINS(end.error.value_or(""), "too many files are open");
        limitFiles(chat.service.pid(), 1024);
        must(late.await(rpc::hello, {protocolVersion}));
        QVERIFY(eventually([&] { return chat.outline().back() == "text: again"; }));
    }
};

BAZILION_TEST(ClientsTest);
#include "clients_test.moc"
