#include "service/engine/history.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {
namespace {

/// A reply with the results that follow it.
struct Round {
    MessagePtr reply;
    std::vector<MessagePtr> results;

    MessagePtr takeResult(const ToolCall& call) {
        const auto found = std::ranges::find(results, call.id, &Message::callId);
        if (found == results.end()) {
            return nullptr;
        }
        auto result = *found;
        results.erase(found);
        return result;
    }
};

Message interruptedResult(const ToolCall& call, bool mayHaveStarted, Timestamp time) {
    const auto text =
        mayHaveStarted ? interruptedText : "This call was interrupted before it started, and did not run.";
    return {.role = Role::ToolResult,
            .parts = {TextPart{std::string(text)}},
            .time = time,
            .callId = call.id,
            .toolName = call.name,
            .isError = true,
            .details = {{"interrupted", true}}};
}

void closeRound(Round round, bool userFollows, std::vector<MessagePtr>& history) {
    if (!round.reply) {
        return;
    }
    const auto calls = round.reply->all<ToolCall>();
    const bool hasText = !trimmed(round.reply->text()).empty();
    if (round.reply->wasCutShort()) {
        // The person may refer to what they saw of it. Where the turn just goes on, the model starts that reply afresh.
        if (hasText && userFollows) {
            history.push_back(
                std::make_shared<Message>(Message{.role = Role::Assistant, .parts = {TextPart{round.reply->text()}}}));
        }
        return;
    }
    if (hasText || !calls.empty()) {
        history.push_back(round.reply);
    }
    for (const auto* call : calls) {
        const auto result = round.takeResult(*call);
        history.push_back(result ? result : std::make_shared<Message>(interruptedResult(*call, true, {})));
    }
}

void addUserMessage(const MessagePtr& message, std::vector<MessagePtr>& history) {
    if (history.empty() || history.back()->role != Role::User) {
        history.push_back(message);
        return;
    }
    auto joined = std::make_shared<Message>(*history.back());
    joined->parts.emplace_back(TextPart{"\n\n"});
    joined->parts.insert(joined->parts.end(), message->parts.begin(), message->parts.end());
    history.back() = std::move(joined);
}

} // namespace

LiveEntries liveEntriesOf(std::span<const Entry> entries) {
    const auto compaction = std::ranges::find(entries.rbegin(), entries.rend(), fact::compaction, &Entry::factType);
    if (compaction == entries.rend()) {
        return {.entries = entries};
    }
    const auto kept =
        std::ranges::find(compaction, entries.rend(), stringAt(compaction->fact, "firstKeptEntryId"), &Entry::id);
    return {&*compaction, {std::prev((kept == entries.rend() ? compaction : kept).base()), entries.end()}};
}

std::vector<MessagePtr> historyOf(std::span<const Entry> entries) {
    const auto live = liveEntriesOf(entries);
    std::vector<MessagePtr> history;
    if (live.compaction != nullptr) {
        history.push_back(std::make_shared<Message>(Message{
            .parts = {TextPart{"[The conversation so far was compacted into this summary. Carry on from it.]\n\n" +
                               stringAt(live.compaction->fact, "summary")}}}));
    }
    Round round;
    for (const auto& entry : live.entries) {
        if (!entry.message) {
            continue;
        }
        const auto role = entry.message->role;
        if (role == Role::ToolResult) {
            round.results.push_back(entry.message);
            continue;
        }
        closeRound(std::exchange(round, {}), role == Role::User, history);
        if (role == Role::User) {
            addUserMessage(entry.message, history);
        } else if (live.compaction != nullptr && &entry < live.compaction) {
            // Its usage counted what the summary has replaced.
            auto kept = std::make_shared<Message>(*entry.message);
            kept->usage = {};
            round.reply = std::move(kept);
        } else {
            round.reply = entry.message;
        }
    }
    closeRound(std::move(round), false, history);
    return history;
}

std::vector<Message> resultsForOpenCalls(std::span<const Entry> entries, Timestamp now) {
    Round round;
    for (auto entry = entries.rbegin(); entry != entries.rend() && !round.reply; ++entry) {
        if (entry->message && entry->message->role == Role::ToolResult) {
            round.results.push_back(entry->message);
        } else {
            round.reply = entry->message;
        }
    }
    std::vector<Message> results;
    for (const auto* call : round.reply ? round.reply->all<ToolCall>() : std::vector<const ToolCall*>()) {
        if (!round.takeResult(*call)) {
            // Calls run one after another, so only the first open one can have been in flight.
            results.push_back(interruptedResult(*call, results.empty(), now));
        }
    }
    return results;
}

} // namespace bazilion
