#include "core/protocol/chat.h"
#include "core/protocol/config.h"
#include "core/protocol/conversations.h"
#include "core/protocol/mail.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

#include <QStandardPaths>

namespace bazilion::testing {
namespace {

constexpr int usualMessages = 2000;
constexpr int usualMails = 10000;
constexpr int repeatsInRun = 10;

using Filling = void (*)(Workstation& station, int size);

/// The two sizes must not share a database, so each gets a home of its own at its first run.
Measurement inHomeOf(Filling fill, int size, const Measurement& measure) {
    return [=, own = std::make_shared<std::optional<Workstation>>()](Workstation& /*shared*/) {
        if (!own->has_value()) {
            auto& station = own->emplace();
            station.model.stopRecording();
            station.model.otherwise([](const std::string& /*body*/) { return Script::answer("Paris"); });
            station.setUp();
            fill(station, size);
        }
        return measure(own->value());
    };
}

Elapsed timeOf(const std::function<void()>& step) {
    const auto start = BenchClock::now();
    step();
    return BenchClock::now() - start;
}

Elapsed meanTimeOf(const std::function<void()>& step) {
    step();
    Elapsed sum{};
    for (int repeat = 0; repeat < repeatsInRun; ++repeat) {
        sum += timeOf(step);
    }
    return sum / repeatsInRun;
}

void restartService(Workstation& station) {
    station.json({"service", "stop"});
    station.json({"service", "start"});
}

void fillChat(Workstation& station, int messages) {
    putFile(stringAt(station.json({"conversation", "new", "coder"}), "path"), longTranscript(station, messages, 500));
}

Elapsed openChat(Workstation& station) {
    restartService(station);
    Caller call(station);
    return timeOf([&] { ensureDone(call(rpc::chatHistory, {"coder"}).blocks.size() >= 200, "the page is short"); });
}

Elapsed sendToChat(Workstation& station) {
    restartService(station);
    return timeToReply(station.launch({"agent", "chat", "coder", "--message", "The capital of France?"}), "Paris");
}

/// For a word of one message, and for a word of all.
Elapsed searchChat(Workstation& station) {
    Caller call(station);
    return meanTimeOf([&] {
        for (const auto* word : {"1234", "message"}) {
            ensureDone(call(rpc::conversationSearch, {"coder", word}).items.size() == 1, "the word is not found");
        }
    });
}

void awaitQuietInboxes(Caller& call) {
    const auto isIdle = [](const Agent& agent) { return agent.status == AgentStatus::Idle && agent.unreadMail == 0; };
    awaitThat([&] { return std::ranges::all_of(call(rpc::agentList).items, isIdle); }, "both Agents to finish");
}

/// Copies of one real mail, which has been read and answered.
void fillInbox(Workstation& station, int mails) {
    {
        Caller call(station);
        call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "peer"});
        call(rpc::mailSend, {"coder", "peer", std::string(200, 'x')});
        awaitQuietInboxes(call);
    }
    station.json({"service", "stop"});
    timeToReply({"sqlite3",
                 {station.home / "state.db", fmt::format(R"(
        INSERT INTO chains (id, messages) SELECT 'copy-' || value, 1 FROM generate_series(1, {0});
        INSERT INTO mail (id, chain_id, hop, from_id, to_id, state, conversation_id, sent_at, read, open, settles_in, text)
        SELECT 'copy-' || value, 'copy-' || value, hop, from_id, to_id, state, conversation_id, sent_at, read, open,
            'copy-' || value, text
        FROM (SELECT * FROM mail ORDER BY position LIMIT 1), generate_series(1, {0}))",
                                                         mails)},
                 station.environment},
                "");
    station.json({"service", "start"});
}

Elapsed openInbox(Workstation& station) {
    Caller call(station);
    return meanTimeOf([&] {
        call(rpc::agentList);
        ensureDone(call(rpc::inboxList, {.agent = "peer", .limit = 100}).items.size() == 100, "the page is short");
    });
}

Elapsed sendToInbox(Workstation& station) {
    Caller call(station);
    Elapsed sum{};
    for (int repeat = 0; repeat < repeatsInRun; ++repeat) {
        sum += timeOf([&] {
            ensureDone(call(rpc::mailSend, {"coder", "peer", "Hello."}).status == MailStatus::Delivered, "no delivery");
        });
        awaitQuietInboxes(call);
    }
    return sum / repeatsInRun;
}

} // namespace

std::vector<Workload> tenfoldWorkloads() {
    const auto inChat = [](const char* name, std::string_view title, const Measurement& measure) {
        return Workload{name,    title,
                        2,       inHomeOf(fillChat, 10 * usualMessages, measure),
                        "2,000", inHomeOf(fillChat, usualMessages, measure)};
    };
    const auto inInbox = [](const char* name, std::string_view title, const Measurement& measure) {
        const bool canRun = hasBubblewrap() && !QStandardPaths::findExecutable("sqlite3").isEmpty();
        return Workload{name,     title,
                        2,        inHomeOf(fillInbox, 10 * usualMails, measure),
                        "10,000", inHomeOf(fillInbox, usualMails, measure),
                        nullptr,  canRun ? "" : "Bubblewrap and sqlite3"};
    };
    return {inChat("chat-open", "Opening a chat of 20,000 messages", openChat),
            inChat("chat-send", "The first answer in it", sendToChat),
            inChat("chat-search", "Two searches of it", searchChat),
            inInbox("inbox-open", "Opening an inbox of 100,000 mails", openInbox),
            inInbox("inbox-send", "Sending one more to it", sendToInbox)};
}

} // namespace bazilion::testing
