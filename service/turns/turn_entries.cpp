#include "service/turns/turn_entries.h"

#include "core/base/ids.h"
#include "service/engine/history.h"

#include <algorithm>

namespace bazilion {
namespace {

Status recordAfterOpenCalls(ChatLog& log, Entry last) {
    std::vector<Entry> entries;
    for (auto& result : resultsForOpenCalls(log.entries(), last.time)) {
        entries.push_back(messageEntry(newUuid(), last.time, std::move(result)));
    }
    entries.push_back(std::move(last));
    return log.record(std::move(entries));
}

} // namespace

bool holdsInput(std::span<const Entry> entries, const Input& input) {
    return std::ranges::find(entries.rbegin(), entries.rend(), input.id, &Entry::id) != entries.rend();
}

Status recordInput(ChatLog& log, const Input& input, Timestamp now) {
    if (holdsInput(log.entries(), input)) {
        return {};
    }
    if (input.text.empty()) {
        return recordAfterOpenCalls(log, factEntry(input.id, now, fact::continued, Json::object()));
    }
    return recordAfterOpenCalls(log, messageEntry(input.id, now, {.parts = {TextPart{input.text}}, .time = now}));
}

Status recordEnd(ChatLog& log, const OpenTurn& turn, const TurnResult& result, Timestamp now) {
    Json data{{"turnId", turn.id}, {"outcome", nameOf(result.outcome)}};
    if (result.error) {
        data["error"] = result.error->message;
    }
    return recordAfterOpenCalls(log, factEntry(newUuid(), now, fact::turnEnd, std::move(data)));
}

std::optional<TurnOutcome> recordedOutcome(std::span<const Entry> entries, const OpenTurn& turn) {
    const auto& last = entries.back();
    if (last.factType == fact::turnEnd && stringAt(last.fact, "turnId") == turn.id) {
        return enumFromName<TurnOutcome>(stringAt(last.fact, "outcome"));
    }
    const auto& reply = last.message;
    const bool answered =
        reply && reply->role == Role::Assistant && !reply->wasCutShort() && reply->all<ToolCall>().empty();
    return answered ? std::optional(TurnOutcome::Completed) : std::nullopt;
}

} // namespace bazilion
