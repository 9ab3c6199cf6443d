#include "core/protocol/conversations.h"
#include "service/engine/compaction.h"
#include "service/engine/history.h"
#include "service/turns/chat_log.h"
#include "tests/service/engine_rig.h"

#include <QRandomGenerator>

using namespace bazilion;
using namespace bazilion::testing;

/// Only the end of a long transcript is read, which nobody may notice.
class LongChatsTest : public QObject {
    Q_OBJECT

    /// Turns of about 30 KB, with a summary after those for which `compacts` says so.
    static std::vector<Entry> turns(const std::vector<bool>& compacts) {
        std::vector<Entry> entries;
        const auto add = [&](Message message) {
            entries.push_back(messageEntry(fmt::format("e{}", entries.size()), {}, std::move(message)));
        };
        for (const bool compacted : compacts) {
            add({.parts = {TextPart{fmt::format("Task {}", entries.size())}}});
            const auto task = entries.back().id;
            add({.role = Role::Assistant, .parts = {ToolCall{task, "ls"}}});
            add({.role = Role::ToolResult, .parts = {TextPart{std::string(30'000, 'x')}}, .callId = task});
            add({.role = Role::Assistant, .parts = {TextPart{"Done"}}});
            if (compacted) {
                entries.push_back(factEntry(
                    "c" + task, {}, fact::compaction,
                    {{"summary", task}, {"firstKeptEntryId", task}, {"details", {{"seen", Json::object()}}}}));
            }
        }
        return entries;
    }

    static Lines textsOf(std::span<const Entry> entries) {
        Lines texts;
        std::ranges::transform(historyOf(entries), std::back_inserter(texts), &Message::text);
        return texts;
    }

    /// From the first block to the newest, read backwards a page at a time.
    static Lines pagedIds(ChatLog& log, std::size_t limit) {
        Lines ids;
        for (bool hasOlder = true; hasOlder;) {
            must(log.read(ids.empty() ? std::nullopt : std::optional(ids.front()), limit, View::Chat,
                          [&](const BlockPage& page) {
                              std::ranges::transform(page.blocks, std::inserter(ids, ids.begin()), &ChatBlock::id);
                              hasOlder = page.hasOlder;
                          }));
        }
        return ids;
    }

private slots:
    void theModelAndEveryPageGetWhatTheWholeTranscriptGives() {
        QRandomGenerator random(7);
        for (const int count : {1, 18, 20, 30, 45, 45, 80}) {
            std::vector<bool> compacts;
            std::generate_n(std::back_inserter(compacts), count, [&] { return random.bounded(10) == 0; });
            const auto entries = turns(compacts);
            const Scratch scratch;
            must(Transcript(scratch / "t.jsonl").append(entries, "/"));
            Lines all;
            std::ranges::transform(blocksOf(entries), std::back_inserter(all), &ChatBlock::id);
            const EventBus events;
            ChatLog log("agent", "conversation", scratch / "t.jsonl", events);
            must(log.beginTurn("/", ChatLog::Reach::Live));
            QCOMPARE(textsOf(log.entries()), textsOf(entries));
            QCOMPARE(pagedIds(log, 40), all);
            log.endTurn();
            QCOMPARE(pagedIds(log, 7), all);
        }
    }

    void aTurnLeavesWhatIsSummarisedOnDisk() {
        const auto entries = turns(std::vector(60, true));
        const Scratch scratch;
        must(Transcript(scratch / "t.jsonl").append(entries, "/"));
        const EventBus events;
        ChatLog log("agent", "conversation", scratch / "t.jsonl", events);
        must(log.beginTurn("/", ChatLog::Reach::Live));
        QVERIFY(log.entries().size() < entries.size() / 4);
        must(log.record({userEntry("One more")}));
        const auto stored = must(Transcript(scratch / "t.jsonl").load());
        QCOMPARE(stored.size(), entries.size() + 1);
    }

    void theTaskAndAWarningOutliveManySummariesOfMail() {
        const Scratch scratch;
        const EventBus events;
        std::string summary;
        for (int wake = 0; wake <= 40; ++wake) {
            ChatLog log("agent", "conversation", scratch / "t.jsonl", events);
            must(log.beginTurn("/", ChatLog::Reach::Live));
            const auto mail = fmt::format("Mail {}", wake);
            if (wake == 0) {
                must(log.record({userEntry("THE TASK"), warningEntry("price", "It has no price.", {})}));
            }
            must(log.record({factEntry(newUuid(), {}, fact::mail, {{"inputId", mail}}), userEntry(mail),
                             messageEntry(newUuid(), {}, {Role::Assistant, {TextPart{std::string(60'000, 'x')}}})}));
            must(log.record({Compaction(log.entries(), 8000, 0).entry("Short.", 0, {})}));
            summary = stringAt(log.entries().back().fact, "summary");
            QVERIFY(holdsWarning(log.entries(), "price"));
            QVERIFY(log.entries().size() < 60);
        }
        CHECK_CONTAINS(summary, "[The user's latest message]\nTHE TASK");
        CHECK_CONTAINS(summary, "is not the user's]\nMail 40");
    }

    void aFileThatWasReadLongAgoIsStillGuarded() {
        ChatFixture chat;
        putFile(chat.project / "a.txt", "old");
        chat.runTool("read", {{"path", "a.txt"}});
        for (int turn = 0; turn < 3; ++turn) {
            chat.model.then(Script::answer(std::string(200'000, 'x'))).then(Script::answer("A summary."));
            chat.chat("Go on.");
            QCOMPARE(chat.awaitEnd(chat.service.call(rpc::agentCompact, {"coder"})).outcome, TurnOutcome::Completed);
            chat.model.then(Script::answer("Fine.")).then(Script::answer("A summary."));
            chat.chat("And now?");
            QCOMPARE(chat.awaitEnd(chat.service.call(rpc::agentCompact, {"coder"})).outcome, TurnOutcome::Completed);
        }
        restartWith(chat.service, {});
        putFile(chat.project / "a.txt", "the person's edit");
        CHECK_CONTAINS(chat.runTool("write", {{"path", "a.txt"}, {"content", "new"}}).text, "Someone else changed");
    }
};

BAZILION_TEST(LongChatsTest);
#include "long_chats_test.moc"
