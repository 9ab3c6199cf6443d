#include "app/cli/views/attention.h"

#include "app/cli/terminal/printable.h"
#include "app/cli/views/excerpts.h"
#include "app/cli/views/questions.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

constexpr std::size_t maxPayloadHeadlineBytes = 160;

std::string howToSettle(const AttentionItem& item, Place place) {
    switch (item.kind) {
    case AttentionKind::Approval: return howToDecide(item.sourceId, place);
    case AttentionKind::Command:
        return fmt::format("Decide with: bazilion command decide {} once|turn|deny", item.sourceId);
    case AttentionKind::Question: return howToAnswer(item.sourceId);
    case AttentionKind::Lesson:
        return fmt::format("Approve (or reject) it with: bazilion lesson approve {}", item.sourceId);
    case AttentionKind::Chain: return fmt::format("Extend (or stop) it with: bazilion chain extend {}", item.sourceId);
    case AttentionKind::Budget:
        return fmt::format("New work is parked until midnight. Raise the budget with: bazilion budget set --{} {} "
                           "[--tokens N] [--usd X]",
                           item.sourceId == item.agent.node.id ? "agent" : "team", item.sourceId);
    default:
        return item.canRetry ? fmt::format("Retry (or ack) it with: bazilion attention retry {}", item.id)
                             : fmt::format("Acknowledge it with: bazilion attention ack {}", item.id);
    }
}

} // namespace

void describeAttention(const AttentionItem& item, Place place, Stream& stream) {
    stream.write(headline(item.title, 200), item.needsDecision ? Style::Warning : Style::Bold);
    stream.line(
        fmt::format("  ({}, {}, {})", nameOf(item.kind), item.agent.teamId.value_or("no Team"), localTime(item.time)),
        Style::Dim);
    if (item.kind == AttentionKind::Approval || item.kind == AttentionKind::Command ||
        item.kind == AttentionKind::Question || item.kind == AttentionKind::Lesson) {
        stream.indented("  | ", unambiguous(headline(item.text, maxPayloadHeadlineBytes)));
    } else {
        stream.indented("  ", item.text);
    }
    if (item.diff && !printDiffStart(unambiguous(*item.diff), stream)) {
        stream.indented("  ", "The whole change is in: bazilion attention list --json", Style::Dim);
    }
    stream.indented("  ", howToSettle(item, place), Style::Dim);
}

Result<std::optional<std::string>> pauseNoteFor(Session& session, const std::string& agent) {
    const auto pauses = TRY(session.call(rpc::pauseGet));
    if (pauses.all) {
        return "Every Team is paused, and no turn starts until: bazilion resume";
    }
    if (pauses.teams.empty()) {
        return std::nullopt;
    }
    const auto team = TRY(session.call(rpc::agentGet, {agent})).teamId;
    if (std::ranges::find(pauses.teams, team) == pauses.teams.end()) {
        return std::nullopt;
    }
    return fmt::format("The Team {0} is paused, and no turn starts until: bazilion resume --team {0}", team);
}

void mentionPause(Session& session, const std::string& agent) {
    if (session.json) {
        return;
    }
    if (const auto note = pauseNoteFor(session, agent).value_or(std::nullopt)) {
        err().line(*note, Style::Warning);
    }
}

} // namespace bazilion::cli
