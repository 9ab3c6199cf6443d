#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

#include <QTcpSocket>

namespace bazilion::testing {

class ResourcesTest : public QObject {
    Q_OBJECT

private slots:
    void settings() {
        const Workstation station;
        QCOMPARE(station.json({"config", "set", "bazilion_bash_approval", "Dangerous"}).at("value"), "dangerous");
        QCOMPARE(station.run({"config", "get", "BAZILION_BASH_APPROVAL"}).out, "dangerous\n");
        CHECK_CONTAINS(station.run({"config", "list"}).out, "stored");
        CHECK_CONTAINS(station.run({"config", "set", "BAZILION_BASH_APPROVAL", "maybe"}).verdict(), "exit 2: ");
        QCOMPARE(station.json({"config", "rm", "BAZILION_BASH_APPROVAL"}).at("source"), "default");
        QCOMPARE(station.json({"config", "list", "--limit", "2"}).at("items").size(), 2U);
    }

    void removingASettingAsksAtATerminal() {
        const Workstation station;
        station.json({"config", "set", "BAZILION_BASH_APPROVAL", "dangerous"});
        Terminal removal(station.launch({"config", "rm", "BAZILION_BASH_APPROVAL"}));
        QCOMPARE(removal.await("[y/N]: ").type("n\r").finish(), 1);
        QCOMPARE(station.run({"config", "get", "BAZILION_BASH_APPROVAL"}).out, "dangerous\n");
    }

    void restartStartsAServiceThatIsNotRunning() {
        const Workstation station;
        QCOMPARE(station.run({"service", "restart"}).out, "The service has started.\n");
        QCOMPARE(station.run({"service", "status"}).code, 0);
    }

    void anUnreadReplyIsListedUntilItsConversationIsShown() {
        Office office;
        office.model.then(Script::answer("Here it is."));
        office.json({"agent", "chat", "coder", "--message", "go", "--no-wait"});
        QVERIFY(eventually([&] { return office.run({"agent", "list"}).out.contains("unread reply"); }));
        CHECK_CONTAINS(office.run({"conversation", "show", "coder"}).out, "Here it is.");
        CHECK_LACKS(office.run({"agent", "list"}).out, "unread reply");
    }

    void providers() {
        Workstation station;
        station.model.requireKey("sk-right-key");
        const Words add{"provider", "add", "fake", "--api", "openai-chat", "--url", station.model.url(), "--key-stdin"};
        const auto added = station.json(add, "\xEF\xBB\xBFsk-right-key\r\n");
        QCOMPARE(added.at("enabled"), true);
        QCOMPARE(added.at("keySource"), "stored");
        CHECK_LACKS(toText(station.json({"provider", "list"})), "sk-right-key");
        CHECK_CONTAINS(station.run({"provider", "models", "fake"}).out, "m      2097152");
        station.model.then(Script::answer("pong"));
        CHECK_CONTAINS(station.run({"provider", "test", "fake"}).out, "pong");

        station.json({"provider", "models-set", "fake", "a", "b:7b", "--context-window", "4096"});
        const auto second = station.json({"provider", "models", "fake"}).at("items").at(1);
        QCOMPARE(second.at("id"), "b:7b");
        QCOMPARE(second.at("contextWindow"), 4096);
        const auto changed = station.json({"provider", "add", "fake", "--no-key", "--disabled"});
        QCOMPARE(changed.at("keySource"), "none");
        QCOMPARE(changed.at("enabled"), false);
        CHECK_CONTAINS(station.run({"provider", "presets"}).out, "ollama");
        QCOMPARE(station.run({"provider", "rm", "fake", "--yes"}).out, "Removed the provider fake.\n");
        CHECK_CONTAINS(station.run({"provider", "list"}).out, "No providers");
    }

    void aKeyTypedAtATerminalIsNotShown() {
        Workstation station;
        station.model.requireKey("sk-right-key");
        Terminal terminal(station.launch({"provider", "add", "fake", "--url", station.model.url(), "--key-stdin"}));
        QCOMPARE(terminal.answer("API key: ", "sk-right-key").finish(), 0);
        CHECK_LACKS(terminal.screen(), "sk-right-key");
        QCOMPARE(station.json({"provider", "models", "fake"}).at("items").size(), 1U);

        Terminal interrupted(station.launch({"provider", "add", "fake", "--key-stdin"}));
        QCOMPARE(interrupted.await("API key: ").type("\x03").finish(), 1);
        QVERIFY(interrupted.echoes());
    }

    void aWrongKeyOrAddressIsExplained() {
        Workstation station;
        station.model.requireKey("sk-right-key");
        station.json({"provider", "add", "fake", "--url", station.model.url(), "--key-stdin"}, "sk-wrong-key");
        const auto refused = station.run({"provider", "test", "fake", "--model", "m"});
        CHECK_CONTAINS(refused.verdict(), "exit 1: ");
        CHECK_CONTAINS(refused.err, "key");
        CHECK_LACKS(refused.err, "sk-wrong-key");

        QTcpSocket notListening;
        QVERIFY(notListening.bind(QHostAddress::LocalHost));
        const auto address = fmt::format("127.0.0.1:{}", notListening.localPort());
        const auto unreachable = station.run({"setup", "--url", "http://" + address, "--model", "m"});
        CHECK_CONTAINS(unreachable.verdict(), "exit 1: ");
        CHECK_CONTAINS(unreachable.err, address);
        QCOMPARE(station.json({"provider", "list"}).at("items").size(), 1U);
        CHECK_CONTAINS(station.run({"provider", "add", "other", "--url", "not an address"}).verdict(), "exit 2: ");
    }

    void profiles() {
        const Workstation station;
        station.json({"provider", "add", "fake", "--url", station.model.url()});
        putFile(station.project / "soul.md", "\xEF\xBB\xBF# Calm\r\n\x1b[2Jand exact\r\n");
        station.json({"profile", "create", "dev", "--model", "fake:m", "--soul-file", "soul.md"});
        QCOMPARE(station.json({"profile", "show", "dev"}).at("persona").at("soul"), "# Calm\n\x1b[2Jand exact\n");
        CHECK_CONTAINS(station.run({"profile", "show", "dev"}).out, "  \\x1b[2Jand exact\n");
        QCOMPARE(station.run({"profile", "create", "dev", "--model", "fake:m"}).code, 3);

        const auto edited = station.json({"profile", "edit", "dev", "--reasoning", "HIGH", "--tools-file", "-"}, "rg");
        QCOMPARE(edited.at("reasoning"), "high");
        CHECK_CONTAINS(station.run({"profile", "show", "dev"}).out, "notes on tools\n  rg\n");
        CHECK_CONTAINS(station.run({"profile", "list"}).out, "fake:m  high");
        QCOMPARE(station.json({"profile", "delete", "dev", "--yes"}), Json::object());
        QCOMPARE(station.run({"profile", "show", "dev", "--json"}).json().at("code"), "not_found");
    }

    void teams() {
        const Workstation station;
        putFile(station.project / "web/keep.txt", "kept");
        const auto linked = station.json({"team", "add", "web", "--link", "./web/"});
        QCOMPARE(linked.at("linked"), true);
        QCOMPARE(fileBytes(stringAt(linked, "root") + "/keep.txt"), "kept");
        QCOMPARE(station.json({"team", "edit", "web", "--name", "The Web"}).at("name"), "The Web");
        CHECK_CONTAINS(station.run({"team", "show", "web"}).out, "The Web");
        QCOMPARE(station.run({"team", "add", "web"}).code, 3);

        const auto missing = station.run({"team", "add", "gone", "--link", "nowhere"});
        QCOMPARE(missing.code, 2);
        CHECK_CONTAINS(missing.err, (station.project / "nowhere").string());
        station.json({"team", "rm", "web", "-y"});
        QCOMPARE(station.json({"team", "list"}).at("items"), Json::array());
        QCOMPARE(fileBytes(station.project / "web/keep.txt"), "kept");
    }

    void deletingAsksFirst() {
        const Workstation station;
        station.json({"team", "add", "web"});
        QCOMPARE(Terminal(station.launch({"team", "rm", "web"})).answer("[y/N]: ", "").finish(), 1);
        station.json({"team", "show", "web"});
        QCOMPARE(Terminal(station.launch({"team", "rm", "web"})).answer("[y/N]: ", "y").finish(), 0);
        QCOMPARE(station.run({"team", "show", "web"}).code, 2);
    }

    void agents() {
        const Workstation station;
        station.setUp();
        const Words spawn{"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "list"};
        const auto id = stringAt(station.json(spawn), "id");
        QCOMPARE(station.run(spawn).code, 3);
        const auto shown = station.json({"agent", "show", "list"});
        QCOMPARE(stringAt(shown, "id"), id);
        QCOMPARE(shown.at("teamId"), "demo");
        QCOMPARE(shown.at("status"), "idle");
        QCOMPARE(station.json({"agent", "edit", id, "--name", "tester", "--model", "fake:b"}).at("model"), "fake:b");
        CHECK_CONTAINS(station.run({"agent", "list"}).out, "tester  demo  idle    fake:b");
        CHECK_CONTAINS(station.run({"agent", "show", "demo/tester"}).out, "SOUL.md");
        QCOMPARE(station.json({"agent", "list", "--all", "--team", "demo"}).at("items").size(), 2U);
        QCOMPARE(station.json({"agent", "cancel", "tester"}).at("cancelled"), false);
        QCOMPARE(station.run({"agent", "chat", "nobody", "--message", "hi"}).code, 2);
        QCOMPARE(station.run({"team", "rm", "demo", "--yes"}).code, 3);
    }

    void conversations() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("Paris")).then(Script::answer("Four"));
        station.chat("The capital of France?");
        const auto first = stringAt(station.json({"agent", "show", "coder"}), "conversationId");
        QCOMPARE(station.json({"conversation", "new", "coder"}).at("active"), true);
        station.chat("Two and two?");
        CHECK_LACKS(toText(station.model.request(-1)), "Paris");
        CHECK_CONTAINS(station.run({"conversation", "list", "coder"}).out, "active  Two and two?");
        QCOMPARE(station.run({"conversation", "show", "coder", first}).out, "> The capital of France?\nParis\n");
        station.json({"conversation", "resume", "coder", first});
        QCOMPARE(station.run({"conversation", "show", "coder", "--limit", "1"}).out, "Paris\n");
        QCOMPARE(station.run({"conversation", "resume", "coder", "unknown"}).code, 2);

        station.json({"conversation", "rename", "coder", first, "Capitals"});
        const auto hits = station.json({"conversation", "search", "coder", "paris"}).at("items");
        QCOMPARE(hits.size(), 1U);
        QCOMPARE(hits.at(0).at("title"), "Capitals");
        putFile(station.project / "chat.md", "mine");
        CHECK_CONTAINS(station.run({"conversation", "export", "coder", first, "--output", "chat.md"}).err, "--yes");
        station.json({"conversation", "export", "coder", first, "--output", "chat.md", "--yes"});
        CHECK_CONTAINS(fileBytes(station.project / "chat.md"), "The capital of France?");
        CHECK_CONTAINS(station.run({"conversation", "export", "--help"}).out, "--yes");
    }
};

BAZILION_TEST(ResourcesTest);

} // namespace bazilion::testing

#include "resources_test.moc"
