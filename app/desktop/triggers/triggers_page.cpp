#include "app/desktop/triggers/triggers_page.h"

#include "app/desktop/session/when.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/triggers/schedule_words.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/plain_text_box.h"
#include "app/desktop/widgets/reloader.h"
#include "app/desktop/widgets/scrolling.h"
#include "core/text/strings.h"

namespace bazilion {
namespace {

constexpr int occurrencesShown = 100;

bool isTroubled(const std::optional<Occurrence>& last) {
    using enum OccurrenceState;
    return last && (last->state == Parked || last->state == Failed || last->state == Denied);
}

} // namespace

TriggersPage::TriggersPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Triggers, agentId),
      m_panes(new ListDetail(session.connection, "trigger", tr("Triggers"))), m_toggle(makeButton("toggleTrigger", {})),
      m_words(makeLabel({}, "title")), m_outlook(makeLabel({}, "secondary")), m_trouble(new Notice("triggerTrouble")),
      m_message(new PlainTextBox("triggerText", tr("Message"), 10)),
      m_history(new RowList("occurrences", tr("History"))), m_noHistory(makeLabel({}, "secondary")) {
    auto* adding = makeButton("newTrigger", tr("New trigger"), "", "plus");
    addToHeader(adding);
    addBanner(new SandboxBanner(session));
    addBanner(notice());
    m_panes->setDetail(makeDetail());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::Triggers, agentId, [this] { load(); });
    connect(adding, &QPushButton::clicked, this, [this, agentId] { this->session().open(triggerRoute(agentId, "+")); });
    connect(m_panes, &ListDetail::selectionChanged, this, [this] {
        notice()->dismiss();
        m_history->setRows({});
        m_noHistory->setText(tr("Loading…"));
        m_noHistory->show();
        showSelected();
    });
    connect(m_history, &RowList::chosen, this, [this](const QString& route) {
        if (!route.isEmpty()) {
            this->session().open(route);
        }
    });
}

QWidget* TriggersPage::makeDetail() {
    auto* run = makeButton("runTrigger", tr("Run now"), "", "play");
    auto* edit = makeButton("editTrigger", tr("Edit"), "", "pencil");
    auto* discard = makeIconButton("remove", "trash-2", tr("Delete this trigger"));
    connect(run, &QPushButton::clicked, this,
            [this] { notice()->request(session().connection, rpc::triggerRun, {selectedId()}, tr("Starting…")); });
    connect(edit, &QPushButton::clicked, this,
            [this] { session().open(triggerRoute(agentId(), selectedId()) + "/edit"); });
    connect(m_panes, &ListDetail::enterPressed, edit, &QPushButton::click);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (const auto* trigger = selectedTrigger()) {
            save(rpc::triggerEdit, {.id = trigger->id, .enabled = !trigger->enabled}, {});
        }
    });
    connect(discard, &QPushButton::clicked, this, [this] {
        notice()->confirm(tr("Delete this trigger and its history? Its conversations stay."), tr("Delete"),
                          [this, id = selectedId()] {
                              save(rpc::triggerRemove, {id}, [this](const Empty&) { m_panes->setFocus(); });
                          });
    });
    m_outlook->setObjectName("triggerOutlook");
    m_noHistory->setContentsMargins(8, 8, 8, 8);
    auto* form = new Form;
    form->add(makeColumn({m_words, m_outlook}, {}, 4));
    form->add(m_trouble);
    form->add(Form::labelled(tr("Message"), widgetOf(makeColumn({m_message}, {14, 10, 14, 8}), "card")));
    form->add(Form::labelled(tr("History"), widgetOf(makeColumn({m_history, m_noHistory}, {6, 6, 6, 6}), "card")));
    form->setContentsMargins(20, 16, 20, 16);
    m_history->fitToRows(occurrencesShown);
    return widgetOf(
        makeColumn({ListDetail::makeBar({run, edit, m_toggle, nullptr, discard}), new Scroller(form), nullptr}));
}

void TriggersPage::showItem(const QString& key) {
    m_panes->select(key);
}

void TriggersPage::load() {
    m_panes->load(rpc::triggerList, {agentId()}, tr("The triggers could not be read"),
                  [this](const Items<Trigger>& reply) {
                      m_triggers = reply.items;
                      showTriggers();
                  });
}

QString TriggersPage::outlookOf(const Trigger& trigger) {
    if (trigger.nextAt) {
        return tr("Next time: %1").arg(When::dayAndClock(*trigger.nextAt));
    }
    return trigger.enabled ? tr("Its time has passed") : tr("Disabled");
}

void TriggersPage::showTriggers() {
    std::vector<Summary> entries;
    entries.reserve(m_triggers.size());
    for (const auto& trigger : m_triggers) {
        const bool troubled = isTroubled(trigger.last);
        entries.push_back({.key = toQString(trigger.id),
                           .icon = troubled          ? "triangle-alert"
                                   : trigger.enabled ? "calendar-clock"
                                                     : "pause",
                           .iconRole = troubled         ? "warning"
                                       : trigger.nextAt ? "accent"
                                                        : "textMuted",
                           .title = toQString(headline(trigger.message, 200)),
                           .text = ScheduleWords::of(trigger.schedule),
                           .caption = outlookOf(trigger)});
    }
    m_panes->placeholder()->say(
        "calendar-clock", tr("No triggers yet"),
        tr("A trigger sends this Agent a message on a schedule, also while this window is closed."));
    m_panes->placeholder()->offer(tr("New trigger"), [this] { session().open(triggerRoute(agentId(), "+")); });
    m_panes->setEntries(std::move(entries));
    showSelected();
}

std::string TriggersPage::selectedId() const {
    return m_panes->selected().toStdString();
}

const Trigger* TriggersPage::selectedTrigger() const {
    const auto found = std::ranges::find(m_triggers, selectedId(), &Trigger::id);
    return found == m_triggers.end() ? nullptr : &*found;
}

void TriggersPage::showSelected() {
    const auto* trigger = selectedTrigger();
    if (trigger == nullptr) {
        return;
    }
    m_words->setText(ScheduleWords::of(trigger->schedule));
    m_outlook->setText(trigger->telegram ? tr("%1 · Replies go to Telegram too").arg(outlookOf(*trigger))
                                         : outlookOf(*trigger));
    m_toggle->setText(trigger->enabled ? tr("Disable") : tr("Enable"));
    m_message->showText(toQString(trigger->message));
    m_trouble->say(Tone::Warning, isTroubled(trigger->last)
                                      ? serviceText(trigger->last.value_or(Occurrence()).note.value_or(""))
                                      : QString());
    session().connection.call(rpc::triggerHistory, {trigger->id, occurrencesShown}, this,
                              [this, id = trigger->id](const Result<Items<Occurrence>>& history) {
                                  if (id == selectedId()) {
                                      showHistory(history);
                                  }
                              });
}

void TriggersPage::showHistory(const Result<Items<Occurrence>>& history) {
    if (history) {
        std::vector<Row> rows;
        rows.reserve(history->items.size());
        for (const auto& occurrence : history->items) {
            rows.push_back(rowOf(occurrence));
        }
        m_history->setRows(std::move(rows));
    }
    m_noHistory->setText(history ? tr("It has not fired yet.") : messageOf(history.error()));
    m_noHistory->setVisible(m_history->rows().empty());
}

Row TriggersPage::rowOf(const Occurrence& occurrence) const {
    const std::array<std::tuple<const char*, const char*, QString>, 9> states{{
        {"hand", "warning", tr("Held for approval")},
        {"clock", "textMuted", tr("Queued")},
        {"triangle-alert", "warning", tr("Parked")},
        {"play", "accent", tr("Running")},
        {"circle-check", "success", tr("Completed")},
        {"circle-alert", "danger", tr("Failed")},
        {"circle-stop", "textMuted", tr("Cancelled")},
        {"ban", "danger", tr("Denied")},
        {"minus", "textMuted", tr("Skipped")},
    }};
    const auto& [icon, role, state] = states.at(static_cast<std::size_t>(occurrence.state));
    QStringList notes;
    if (occurrence.manual) {
        notes << tr("by hand");
    }
    if (occurrence.count > 1) {
        notes << tr("for %1 due times").arg(occurrence.count);
    }
    if (occurrence.tries > 1) {
        notes << tr("%1 tries").arg(occurrence.tries);
    }
    if (occurrence.note) {
        notes << toQString(headline(serviceText(*occurrence.note).toStdString(), 200));
    }
    auto route = occurrence.conversationId ? conversationRoute(agentId(), *occurrence.conversationId) : QString();
    return {.key = occurrence.state == OccurrenceState::Held ? "/approvals" : route,
            .icon = icon,
            .title = When::clock(occurrence.dueAt),
            .note = notes.join(" · "),
            .status = state,
            .statusRole = role,
            .iconRole = role};
}

} // namespace bazilion
