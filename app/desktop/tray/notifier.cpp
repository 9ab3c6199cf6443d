#include "app/desktop/tray/notifier.h"

#include "app/desktop/tray/notification_settings.h"
#include "app/desktop/tray/wording.h"
#include "core/protocol/approvals.h"
#include "core/protocol/commands.h"

#include <QCoreApplication>

namespace bazilion {
namespace {

constexpr std::size_t mostUngrouped = 3;
constexpr int previewLength = 300;
/// The Attention items whose notification the person has closed. They stay closed when the app starts again.
constexpr auto dismissedPreference = "notifications/dismissed";
constexpr auto complaintKey = "complaint";

QStringList openingActions() {
    return {"default", QCoreApplication::translate("bazilion::Notifier", "Open")};
}

} // namespace

Notifier::Notifier(Session& session) : m_session(session) {
    // What arrives within this time is shown together.
    m_delay.setInterval(200);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Notifier::refresh);
    connect(&session.directory, &Directory::changed, this, &Notifier::schedule);
    connect(&session.connection, &Connection::stateChanged, this, &Notifier::schedule);
    connect(&NotificationChoices::current(), &NotificationChoices::changed, this, &Notifier::schedule);
    session.connection.on(event::reported, this, [this](const Report& report) {
        m_reports[agentRoute(report.agentId)] = {toQString(report.text)};
        schedule();
    });
    connect(&m_bus, &NotificationBus::invoked, this, &Notifier::act);
    connect(&m_bus, &NotificationBus::dismissed, this, &Notifier::dismiss);
    connect(&m_bus, &NotificationBus::undelivered, this, [this](const QString& key, const Notification& note) {
        emit plainMessage(note, m_shown.contains(key) ? m_shown.at(key).route : QString());
    });
}

void Notifier::setRouteInView(const QString& route) {
    if (std::exchange(m_routeInView, route) != route) {
        schedule();
    }
}

void Notifier::complain(const QString& title, const Error& error) {
    m_complaint = {{title, oneLine(messageOf(error), previewLength), openingActions()}, "/attention"};
    schedule();
}

void Notifier::schedule() {
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Notifier::refresh() {
    Alerts alerts;
    // Without the service, no button could do what it says.
    if (m_session.connection.isConnected() && m_session.directory.isLoaded()) {
        auto waiting = decisions();
        const auto waitingTitle = [](int count) { return tr("%n decision(s) to make", nullptr, count); };
        alerts.merge(grouped(std::move(waiting), "decisions", waitingTitle, "/attention"));
        auto finished = reports();
        const auto finishedTitle = [](int count) { return tr("Reports from %n Agent(s)", nullptr, count); };
        alerts.merge(grouped(std::move(finished), "reports", finishedTitle, {}));
    }
    if (m_complaint) {
        alerts[complaintKey] = *m_complaint;
    }
    m_shown = std::move(alerts);
    std::map<QString, Notification> notes;
    for (const auto& [key, alert] : m_shown) {
        notes[key] = alert.note;
    }
    m_bus.present(notes);
}

Notifier::Alerts Notifier::decisions() {
    const auto dismissed = m_session.preferences.value(dismissedPreference).toStringList();
    QStringList stillDismissed;
    Alerts alerts;
    for (const auto& item : m_session.directory.attention()) {
        const auto key = toQString(item.id);
        const bool inView = (item.kind == AttentionKind::Command || item.kind == AttentionKind::Question) &&
                            m_routeInView == agentRoute(item.agent.node.id.value_or(""));
        if (dismissed.contains(key)) {
            stillDismissed << key;
        } else if (item.needsDecision && !inView) {
            alerts[key] = decisionAlert(item);
        }
    }
    if (stillDismissed.size() != dismissed.size()) {
        m_session.preferences.setValue(dismissedPreference, stillDismissed);
    }
    return alerts;
}

Notifier::Alert Notifier::decisionAlert(const AttentionItem& item) const {
    const auto text = showsPreviews(m_session.preferences)
                          ? oneLine(toQString(AttentionWording::textOf(item)), previewLength)
                          : QString();
    Notification note{itemTitle(item), text, openingActions(), true};
    if (item.kind == AttentionKind::Approval) {
        const auto target = oneLine(
            AttentionWording::nameOf(item.target.value_or(item.agent), item.source.value_or(item.agent).teamId));
        note.body = text.isEmpty() ? tr("To %1").arg(target) : tr("To %1: %2").arg(target, text);
        // Some daemons draw no button for the default action.
        note.actions = QStringList{"approve", tr("Approve"), "deny", tr("Deny"), "open", tr("Open"), "default", ""};
    } else if (item.kind == AttentionKind::Command) {
        // A command is allowed only where all of it can be read, and a daemon may cut any text.
        note.actions = QStringList{"deny", tr("Deny")} + note.actions;
    }
    return {note, AttentionWording::routeOf(item), {}, item};
}

Notifier::Alerts Notifier::reports() {
    Alerts alerts;
    for (const auto& agent : m_session.directory.agents()) {
        const auto route = agentRoute(agent.id);
        const auto report = m_reports.find(route);
        if (report == m_reports.end()) {
            continue;
        }
        if (agent.unread) {
            report->second.seenUnread = true;
            const auto text = showsPreviews(m_session.preferences) ? report->second.text : QString();
            const auto title = tr("%1 of %2 has reported").arg(oneLine(toQString(agent.name)), toQString(agent.teamId));
            alerts[route] = {{title, oneLine(text, previewLength), openingActions()}, unreadRoute(agent)};
        } else if (report->second.seenUnread || route == m_routeInView) {
            m_reports.erase(report);
        }
    }
    return alerts;
}

Notifier::Alerts Notifier::grouped(Alerts alerts, const QString& key, QString (*titleFor)(int count),
                                   const QString& route) const {
    Alerts apart;
    if (alerts.size() <= mostUngrouped) {
        // A group stays one while it shrinks, or each decision would make the others pop up. It takes no newcomer.
        apart = std::exchange(alerts, {});
        for (const auto& member : m_shown.contains(key) ? m_shown.at(key).members : QStringList()) {
            alerts.insert(apart.extract(member));
        }
    }
    if (alerts.empty()) {
        return apart;
    }
    Alert group{{titleFor(static_cast<int>(alerts.size())), {}, openingActions(), alerts.begin()->second.note.stays},
                route.isEmpty() ? alerts.begin()->second.route : route};
    QStringList titles;
    for (const auto& [member, alert] : alerts) {
        group.members << member;
        titles << alert.note.title;
    }
    titles.removeDuplicates();
    group.note.body =
        titles.mid(0, mostUngrouped).join('\n') + (std::cmp_greater(titles.size(), mostUngrouped) ? "\n…" : "");
    apart[key] = group;
    return apart;
}

void Notifier::act(const QString& key, const QString& action) {
    if (!m_shown.contains(key)) {
        return;
    }
    const auto alert = m_shown.at(key);
    dismiss(key);
    if (alert.item && (action == u"approve" || action == u"deny")) {
        decide(*alert.item, action == u"approve");
    } else {
        emit windowRequested(alert.route);
    }
}

void Notifier::decide(const AttentionItem& item, bool approve) {
    const auto done = [this](const auto& reply) {
        if (!reply) {
            complain(tr("Your decision was not carried out"), reply.error());
        }
    };
    if (item.kind == AttentionKind::Approval) {
        m_session.connection.call(approve ? rpc::approvalApprove : rpc::approvalDeny, {item.sourceId}, this, done);
    } else if (item.kind == AttentionKind::Command && !approve) {
        m_session.connection.call(rpc::commandDecide, {item.sourceId, CommandDecision::Deny}, this, done);
    }
}

void Notifier::dismiss(const QString& key) {
    const auto shown = m_shown.extract(key);
    if (shown.empty()) {
        return;
    }
    if (key == complaintKey) {
        m_complaint.reset();
    }
    auto dismissed = m_session.preferences.value(dismissedPreference).toStringList();
    for (const auto& member : shown.mapped().members + QStringList{key}) {
        m_reports.erase(member);
        if (m_session.directory.attentionItem(member.toStdString()) != nullptr) {
            dismissed << member;
        }
    }
    m_session.preferences.setValue(dismissedPreference, dismissed);
    refresh();
}

} // namespace bazilion
