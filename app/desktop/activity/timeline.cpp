#include "app/desktop/activity/timeline.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/session/session.h"
#include "app/desktop/session/when.h"
#include "app/desktop/tray/wording.h"

#include <QDateTime>
#include <QLocale>

namespace bazilion {
namespace {

class TimelineBuilder {
    Q_DECLARE_TR_FUNCTIONS(TimelineBuilder)

public:
    TimelineBuilder(const std::string& teamId, const Directory& directory, bool live)
        : m_teamId(teamId), m_directory(directory) {
        m_timeline.lanes.push_back({{.icon = "user", .title = tr("You"), .status = tr("User")}});
        for (const auto& agent : directory.agents()) {
            if (agent.teamId == teamId) {
                addLane(agent.id, agentRow(agent, live));
            }
        }
    }

    Timeline build(const Activity& activity, const std::vector<Approval>& approvals) {
        addFormerMembers(activity);
        m_timeline.lanes.push_back({{.icon = "globe", .title = tr("Outside"), .status = tr("Other Teams")}});
        for (const auto& approval : approvals) {
            m_approvals[approval.id] = &approval;
        }
        for (const auto& attempt : activity.attempts) {
            addAttempt(attempt);
        }
        for (const auto& turn : activity.turns) {
            addTurn(turn);
        }
        std::ranges::stable_sort(m_timeline.marks, {}, &Mark::start);
        return std::move(m_timeline);
    }

private:
    void addLane(const std::string& agentId, const Row& row) {
        if (m_laneOfAgent.emplace(agentId, static_cast<int>(m_timeline.lanes.size())).second) {
            m_timeline.lanes.push_back({row, agentId});
        }
    }

    void addFormerMembers(const Activity& activity) {
        const auto add = [this](const std::string& id, const QString& lastName) {
            const auto* agent = m_directory.agent(id);
            if (agent == nullptr) {
                addLane(id, {.icon = "bot", .title = lastName, .status = tr("Deleted")});
            } else {
                addLane(id, {agentRoute(id),
                             "bot",
                             toQString(agent->name),
                             {},
                             agent->teamId == m_teamId ? tr("Archived") : tr("Moved")});
            }
        };
        for (const auto& attempt : activity.attempts) {
            for (const auto* party : {&attempt.source, &attempt.target}) {
                if (party->node.id && party->teamId == m_teamId) {
                    add(*party->node.id, toQString(party->name));
                }
            }
        }
        for (const auto& turn : activity.turns) {
            add(turn.agentId, tr("Former member"));
        }
    }

    int laneOf(const Party& party) const {
        if (party.node.kind == NodeKind::User) {
            return 0;
        }
        return party.node.id && party.teamId == m_teamId ? m_laneOfAgent.at(*party.node.id)
                                                         : static_cast<int>(m_timeline.lanes.size()) - 1;
    }

    QString transcript(const std::optional<std::string>& agentId,
                       const std::optional<std::string>& conversation) const {
        if (!agentId || m_directory.agent(*agentId) == nullptr) {
            return {};
        }
        return agentRoute(*agentId) + "/inspect" + (conversation ? '/' + toQString(*conversation) : QString());
    }

    void addAttempt(const Attempt& attempt) {
        const bool denied = attempt.decision == Verdict::Deny;
        if (attempt.decision == Verdict::Allow && attempt.source.node.isMember() && attempt.target.node.id) {
            m_senders[*attempt.target.node.id][attempt.time] = AttentionWording::nameOf(attempt.source, m_teamId);
        }
        // A mail is looked at again when it is read, and a held one when it is approved. That is the same mail.
        if (attempt.decision == Verdict::Allow && (attempt.origin == AttemptKind::MailRead || attempt.approvalId)) {
            return;
        }
        const auto& owner = attempt.source.node.kind == NodeKind::User ? attempt.target : attempt.source;
        Mark mark{.id = toQString(attempt.id),
                  .kind = MarkKind::Message,
                  .lane = laneOf(attempt.target),
                  .fromLane = laneOf(attempt.source),
                  .start = attempt.time,
                  .end = attempt.time,
                  .label = AttentionWording::nounOf(attempt.origin),
                  .parties = AttentionWording::nameOf(attempt.source, m_teamId) + " → " +
                             AttentionWording::nameOf(attempt.target, m_teamId),
                  .detail = tr("It was delivered."),
                  .transcriptRoute = transcript(owner.node.id, attempt.conversationId),
                  .isMail = attempt.origin == AttemptKind::Mail};
        mark.route = mark.transcriptRoute;
        if (denied) {
            mark.kind = MarkKind::Block;
            mark.icon = "ban";
            mark.label = tr("Blocked");
            mark.tone = "danger";
            mark.detail = serviceText(attempt.reason);
        } else if (attempt.approvalId) {
            describeHold(mark, *attempt.approvalId);
        }
        m_timeline.marks.push_back(std::move(mark));
    }

    void describeHold(Mark& mark, const std::string& approvalId) const {
        mark.kind = MarkKind::Hold;
        mark.route = approvalRoute(approvalId);
        const auto say = [&](const char* icon, const QString& label, const QString& detail) {
            mark.icon = icon;
            mark.label = label;
            mark.detail = detail;
        };
        const auto found = m_approvals.find(approvalId);
        if (found == m_approvals.end()) {
            say("hand", tr("Held"), tr("It was held for your approval."));
            return;
        }
        const auto& approval = *found->second;
        const auto last = approval.history.empty() ? ApprovalStep{approval.createdAt} : approval.history.back();
        const auto when = Timeline::clock(last.time);
        switch (approval.status) {
        case ApprovalStatus::Pending:
            say("hand", tr("Held"), oneLine(toQString(approval.text), 300));
            mark.tone = "warning";
            mark.end.reset();
            break;
        case ApprovalStatus::Delivered:
            say("check", tr("Approved"), tr("You approved it at %1, and it was delivered.").arg(when));
            break;
        case ApprovalStatus::Denied: say("x", tr("Denied"), tr("You denied it at %1.").arg(when)); break;
        case ApprovalStatus::Cancelled: say("x", tr("Cancelled"), tr("It was cancelled at %1.").arg(when)); break;
        case ApprovalStatus::Expired: say("clock", tr("Expired"), tr("It expired at %1.").arg(when)); break;
        case ApprovalStatus::DeliveryFailed: say("circle-alert", tr("Failed"), serviceText(last.note)); break;
        }
    }

    QString causeOf(const TurnSummary& turn) {
        if (turn.source == InputSource::Compaction) {
            return tr("Compaction");
        }
        if (turn.source == InputSource::Review) {
            return tr("Review", "a noun");
        }
        if (turn.source != InputSource::Mail) {
            return turn.source == InputSource::Chat ? tr("Chat") : tr("Trigger");
        }
        const auto& senders = m_senders[turn.agentId];
        const auto later = senders.upper_bound(turn.startedAt);
        return later == senders.begin() ? tr("Mail") : tr("From %1").arg(std::prev(later)->second);
    }

    void addTurn(const TurnSummary& turn) {
        const int lane = m_laneOfAgent.at(turn.agentId);
        auto route = transcript(turn.agentId, turn.conversationId);
        if (!route.isEmpty() && turn.task) {
            route += '/' + toQString(turn.inputId);
        }
        const auto length = Timeline::duration(turn.endedAt.value_or(turn.startedAt) - turn.startedAt);
        Mark mark{.id = toQString(turn.id),
                  .lane = lane,
                  .fromLane = lane,
                  .start = turn.startedAt,
                  .end = turn.endedAt,
                  .icon = turn.kind == TurnKind::Protected ? "shield" : "",
                  .label = turn.task ? oneLine(toQString(*turn.task), 120) : causeOf(turn),
                  .parties = m_timeline.lanes.at(lane).row.title + (turn.task ? " · " + causeOf(turn) : QString()),
                  .detail = tr("The turn took %1.").arg(length),
                  .route = route,
                  .transcriptRoute = route};
        const auto* agent = m_directory.agent(turn.agentId);
        if (!turn.outcome && agent != nullptr) {
            mark.route = turn.conversationId == agent->conversationId
                             ? agentRoute(agent->id)
                             : conversationRoute(agent->id, turn.conversationId);
        }
        const auto stress = [&](const char* tone, const char* icon, const QString& detail) {
            mark.tone = tone;
            mark.icon = icon;
            mark.detail = detail;
        };
        if (!turn.outcome && agent != nullptr && agent->status == AgentStatus::Waiting) {
            stress("warning", "triangle-alert", tr("The turn waits for your decision."));
        } else if (!turn.outcome) {
            mark.tone = "accent";
            mark.detail = tr("The turn is running.");
        } else if (turn.outcome == TurnOutcome::Failed) {
            stress("danger", "circle-alert", tr("The turn failed after %1.").arg(length));
        } else if (turn.outcome != TurnOutcome::Completed) {
            stress("", "circle-stop", tr("The turn was stopped after %1.").arg(length));
        }
        m_timeline.marks.push_back(std::move(mark));
    }

    const std::string& m_teamId;
    const Directory& m_directory;
    Timeline m_timeline;
    std::map<std::string, int> m_laneOfAgent;
    std::map<std::string, const Approval*> m_approvals;

    /// Who has mailed each Agent, and when.
    std::map<std::string, std::map<Timestamp, QString>> m_senders;
};

} // namespace

Timeline buildTimeline(const std::string& teamId, const Activity& activity, const std::vector<Approval>& approvals,
                       const Directory& directory, bool live) {
    return TimelineBuilder(teamId, directory, live).build(activity, approvals);
}

Timeline Timeline::around(const std::string& agentId) const {
    const auto own = static_cast<int>(std::ranges::find(lanes, agentId, &Lane::agentId) - lanes.begin());
    if (agentId.empty() || own == std::ssize(lanes)) {
        return *this;
    }
    Timeline part;
    std::map<int, int> renumbered{{own, 0}};
    for (const auto& mark : marks) {
        if (mark.lane == own || mark.fromLane == own) {
            part.marks.push_back(mark);
            renumbered[mark.lane] = renumbered[mark.fromLane] = 0;
        }
    }
    for (auto& [before, after] : renumbered) {
        after = static_cast<int>(part.lanes.size());
        part.lanes.push_back(lanes.at(before));
    }
    for (auto& mark : part.marks) {
        mark.lane = renumbered.at(mark.lane);
        mark.fromLane = renumbered.at(mark.fromLane);
    }
    return part;
}

QString Timeline::describe(const Mark& mark) {
    return QStringList{clock(mark.start), mark.parties, mark.label, mark.detail}.join(" · ");
}

QString Timeline::clock(Timestamp time) {
    const auto local = localTime(time);
    return QLocale().toString(local, local.date() == QDate::currentDate() ? QString("HH:mm") : tr("ddd HH:mm"));
}

QString Timeline::duration(Milliseconds length) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(length).count();
    if (seconds < 120) {
        return tr("%1 s").arg(seconds);
    }
    return seconds < 3600 ? tr("%1 min").arg(seconds / 60)
                          : tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

} // namespace bazilion
