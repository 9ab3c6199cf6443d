#include "app/cli/chat/chore.h"

#include "core/protocol/service.h"

namespace bazilion::cli {

Result<Input> runChore(Session& session, const std::string& agentId, const std::function<Result<Input>()>& enqueue,
                       const ChoreWording& wording) {
    QObject guard;
    std::map<std::string, TurnEnd> ends;
    session.client.on(event::turnEnded, &guard, [&](const TurnEnd& end) { ends[end.inputId] = end; });
    session.client.on(event::inputUpdated, &guard, [&](const Input& input) {
        if (input.state == InputState::Removed) {
            ends[input.id].error = wording.removed;
        }
    });
    TRY(session.call(rpc::subscribe, {{agentId}}));
    auto input = TRY(enqueue());
    while (!ends.contains(input.id)) {
        if (!session.client.pump(std::chrono::minutes(1))) {
            return fail(ErrorCode::Unavailable, "{}", wording.serviceGone);
        }
    }
    const auto& end = ends[input.id];
    if (end.outcome == TurnOutcome::Completed) {
        return input;
    }
    const auto kept = fmt::format("\nIt waits in the queue. Take it out with: bazilion queue remove {}", end.inputId);
    return fail(end.code.value_or(ErrorCode::Cancelled), "{}{}", end.error.value_or(std::string(wording.stopped)),
                end.inputKept ? kept : "");
}

} // namespace bazilion::cli
