#include "tests/service/fixtures/service_testing.h"

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class TeamsTest : public QObject {
    Q_OBJECT

private slots:
    void spawningCopiesTheTemplateAndLaterEditsStayApart() {
        ChatFixture chat;
        auto& service = chat.service;
        const auto profile = service.call(
            rpc::profileCreate, {.id = "Poet", .model = "FAKE:m:8b", .persona = {.soul = "Rhyme.", .tools = "Ink."}});
        QCOMPARE(profile.model, "fake:m:8b");
        const auto agent = service.call(rpc::agentSpawn, {"poet", "demo", "Émile"});
        service.call(rpc::profileEdit, {.id = "poet", .persona = {.soul = "Prose.", .tools = ""}});
        QCOMPARE(fileBytes(service.home / "profiles/poet/SOUL.md"), "Prose.");
        QVERIFY(!fs::exists(service.home / "profiles/poet/TOOLS.md"));
        service.call(rpc::profileDelete, {"poet"});
        QVERIFY(!fs::exists(profile.path));
        QCOMPARE(service.call(rpc::agentGet, {"éMILE"}).persona->soul, "Rhyme.");
        QCOMPARE(fileBytes(service.home / "agents" / agent.id / "TOOLS.md"), "Ink.");
    }

    void anAgentIsFoundByIdByNameOrWithItsTeam() {
        ChatFixture chat;
        auto& service = chat.service;
        CHECK_CONTAINS(errorOf(service.client.await(rpc::agentSpawn, {"default", "demo", "CODER"})), "conflict");
        service.call(rpc::teamAdd, {"other"});
        const auto twin = service.call(rpc::agentSpawn, {"default", "other", "coder"});
        CHECK_CONTAINS(errorOf(service.client.await(rpc::agentGet, {"coder"})), "demo/coder, other/coder");
        QCOMPARE(service.call(rpc::agentGet, {"Other/Coder"}).id, twin.id);
        QCOMPARE(service.call(rpc::agentEdit, {.agent = twin.id, .name = "x'); DROP TABLE agents;--"}).id, twin.id);
        QCOMPARE(service.call(rpc::agentList, {"other"}).items.at(0).name, "x'); DROP TABLE agents;--");
    }

    void badInputIsRefusedByNameAndChangesNothing() {
        ChatFixture chat;
        auto& client = chat.service.client;
        const auto link = [&](const fs::path& folder) {
            return errorOf(client.await(rpc::teamAdd, {.slug = "t", .link = folder}));
        };
        putFile(chat.project / "file", "");
        CHECK_CONTAINS(link(chat.project / "missing"), "does not exist");
        CHECK_CONTAINS(link(chat.project / "file"), "is not a folder");
        CHECK_CONTAINS(link("relative"), "not an absolute path");
        CHECK_CONTAINS(link(chat.service.home / "agents"), "Bazilion's own home");
        CHECK_CONTAINS(errorOf(client.await(rpc::teamAdd, {"../out"})), "A Team's slug cannot be");
        CHECK_CONTAINS(errorOf(client.await(rpc::teamRemove, {"demo"})), "conflict");
        CHECK_CONTAINS(errorOf(client.await(rpc::profileCreate, {"p", "nocolon"})), "Write provider:model");
        CHECK_CONTAINS(errorOf(client.await(rpc::profileCreate, {"p", "typo:m"})), "There is no provider \"typo\"");
        CHECK_CONTAINS(
            errorOf(client.await(rpc::setup, {.model = "fake:m", .folder = chat.project, .agentName = "a/b"})),
            "cannot hold");
        CHECK_CONTAINS(
            errorOf(client.await(rpc::agentEdit,
                                 {.agent = "coder", .persona = {.soul = "new", .tools = std::string(300000, 'x')}})),
            "over 256 KiB");
        CHECK_CONTAINS(fileBytes(fs::path(chat.agent.path) / "SOUL.md"), "careful");
        QCOMPARE(chat.service.call(rpc::teamList).items.size(), 1U);
        QCOMPARE(std::distance(fs::directory_iterator(chat.service.home / "teams"), {}), 1);
    }

    void removingALinkedTeamRemovesTheLinkAlone() {
        RunningService service;
        service.start();
        putFile(service.scratch / "one/keep", "mine");
        fs::create_directory(service.scratch / "two");
        service.call(rpc::teamAdd, {.slug = "t", .link = service.scratch / "two"});
        service.call(rpc::teamEdit, {.team = "t", .link = service.scratch / "one"});
        QCOMPARE(fileBytes(service.home / "teams/t/keep"), "mine");
        service.call(rpc::teamRemove, {"t"});
        QVERIFY(fs::is_empty(service.home / "teams"));
        QCOMPARE(fileBytes(service.scratch / "one/keep"), "mine");
    }

    void thePromptIsRebuiltFromFilesAsPeopleSaveThem() {
        ChatFixture chat;
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        const auto prompt = [&] {
            chat.chat("hi");
            return stringAt(chat.model.request(-1)["messages"][0], "content");
        };
        const fs::path agentHome = chat.agent.path;
        fs::remove(agentHome / "SOUL.md");
        putFile(agentHome / "soul.md", "\xEF\xBB\xBF"
                                       "Be\r\nbrief.\r\n");
        putFile(chat.project / "Agents.md", {"\xFF\xFET\0a\0b\0s\0", 10});
        const auto first = prompt();
        CHECK_CONTAINS(first, "# How you work\nBe\nbrief.\n\n# Who you are");
        CHECK_CONTAINS(first, "AGENTS.md\nTabs\n\n# Now\nWorking directory: " + chat.project.string());

        putFile(chat.service.scratch / "private", "not for the model");
        fs::create_symlink("../private", chat.project / "AGENTS.md");
        CHECK_LACKS(prompt(), "not for the model");
    }

    void providersListTestAndRememberTheirModels() {
        ChatFixture chat;
        auto& service = chat.service;
        QCOMPARE(service.call(rpc::providerProbe, {.url = chat.model.url()}).items.at(0).contextWindow, 2097152);
        chat.model.then(Script::answer("ready")).then(Script::passingTheTest());
        const auto wordy = service.call(rpc::providerTest, {"fake"});
        QCOMPARE(wordy.reply, "ready");
        QVERIFY(!wordy.calledTool);
        QVERIFY(service.call(rpc::providerTest, {"fake"}).calledTool);
        service.call(rpc::providerSetModels, {{8000}, "fake", {"a", "b", "a"}});
        QCOMPARE(service.call(rpc::providerModels, {"fake"}).items.size(), 2U);
        QCOMPARE(service.call(rpc::providerAdd, {"Ollama"}).url, "http://127.0.0.1:11434/v1");
        CHECK_CONTAINS(errorOf(service.client.await(rpc::providerAdd, {"mine"})), "needs an address");

        const auto closedAddress = ScriptedModel().url();
        service.call(rpc::providerAdd, {.name = "fake", .url = closedAddress});
        CHECK_CONTAINS(chat.chat("hi").error.value_or(""), "Cannot reach " + closedAddress);
        QCOMPARE(chat.outline(), Lines({"user: hi", "notice failed"}));
    }
};

BAZILION_TEST(TeamsTest);
#include "teams_test.moc"
