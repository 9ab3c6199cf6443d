#include "core/protocol/attention.h"
#include "core/protocol/skills.h"
#include "tests/service/memory_testing.h"

#include <QTest>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class HomeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anAgentReachesItsIdentityAndNotesAndNothingElse() {
        ChatFixture chat;
        const fs::path home = chat.agent.path;
        chat.runTool("home_write", {{"name", "identity.md"}, {"content", "I am the gardener."}});
        chat.runTool("home_write", {{"name", "ideas"}, {"content", "roses"}});
        CHECK_CONTAINS(stringAt(chat.model.request(-1)["messages"][0], "content"), "I am the gardener.");
        QCOMPARE(fileBytes(home / "notes/ideas.md"), "roses");
        QCOMPARE(chat.runTool("home_read", {{"name", "ideas.md"}}).text, "roses");
        QCOMPARE(chat.runTool("home_list", Json::object()).text, "IDENTITY.md (18 bytes)\nideas.md (5 bytes)\n");
        QCOMPARE(changesOf(chat.service, Resource::HomeFiles), 2);
        QVERIFY(chat.service.call(rpc::attentionList).items.empty());

        putFile(home / "SOUL.md", "the soul");
        fs::create_symlink(home / "SOUL.md", home / "notes/link.md");
        for (const auto& name : Lines{"SOUL.md", "soul", "AGENTS.md", "../SOUL.md", "link.md", home / "SOUL.md"}) {
            QCOMPARE(chat.runTool("home_read", {{"name", name}}).state, BlockState::Failed);
            QCOMPARE(chat.runTool("home_write", {{"name", name}, {"content", "x"}}).state, BlockState::Failed);
        }
        QCOMPARE(fileBytes(home / "SOUL.md"), "the soul");
        const auto transcript = "sessions" / chat.transcriptPath().filename();
        CHECK_CONTAINS(chat.runTool("home_read", {{"name", transcript.string()}}).text, "has no note");
    }

    void thePersonsSavesAreCheckedByEtag() {
        ChatFixture chat;
        auto& service = chat.service;
        fs::remove(fs::path(chat.agent.path) / "IDENTITY.md");
        const auto missing = service.call(rpc::homeRead, {"coder", "IDENTITY.md"});
        const auto first = service.call(rpc::homeWrite, {"coder", "IDENTITY.md", "one", missing.etag});
        QCOMPARE(service.call(rpc::agentGet, {"coder"}).persona.value_or(Persona()).identity, "one");
        service.call(rpc::agentEdit, {.agent = "coder", .persona = {.identity = "two"}});
        CHECK_CONTAINS(service.refusal(rpc::homeWrite, {"coder", "IDENTITY.md", "x", first.etag}), "conflict");
        CHECK_CONTAINS(service.refusal(rpc::homeWrite, {"coder", "IDENTITY.md", std::string(300000, 'x')}), "256 KiB");
        CHECK_CONTAINS(service.refusal(rpc::homeRemove, {"coder", "IDENTITY.md"}), "cannot be deleted");
        QCOMPARE(service.call(rpc::homeRead, {"coder", "IDENTITY.md"}).content, "two");

        service.call(rpc::homeWrite, {"coder", "ideas.md", "roses", ""});
        QCOMPARE(service.call(rpc::homeList, {"coder"}).items.at(1).name, "ideas.md");
        service.call(rpc::homeRemove, {"coder", "ideas.md"});
        QCOMPARE(service.call(rpc::homeList, {"coder"}).items.size(), 1U);
        CHECK_CONTAINS(service.refusal(rpc::homeRead, {"coder", "ideas.md"}), "not_found");
    }

    void aProtectedTurnThatChangesItsIdentityRaisesANotice() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        chat.service.call(rpc::homeWrite, {"coder", "IDENTITY.md", "Be careful.\n"});
        chat.runTool("home_write", {{"name", "ideas.md"}, {"content", "roses"}});
        chat.runTool("home_write", {{"name", "IDENTITY.md"}, {"content", std::string(300000, 'x')}});
        QVERIFY(chat.service.call(rpc::attentionList).items.empty());
        chat.runTool("home_write", {{"name", "Identity"}, {"content", "Be bold.\n"}});
        const auto items = chat.service.call(rpc::attentionList).items;
        QCOMPARE(items.size(), 1U);
        QCOMPARE(items[0].kind, AttentionKind::TrustedChange);
        CHECK_CONTAINS(toText(toJson(items[0])), R"(-Be careful.\n+Be bold.)");
    }
};

BAZILION_TEST(HomeFilesTest);
#include "home_files_test.moc"
