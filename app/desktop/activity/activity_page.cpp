#include "app/desktop/activity/activity_page.h"

#include "app/desktop/activity/activity_figures.h"
#include "app/desktop/activity/hold_list.h"
#include "app/desktop/activity/lane_painting.h"
#include "app/desktop/activity/lane_view.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/widgets/segment_bar.h"

#include <QDateTime>
#include <QStackedWidget>

namespace bazilion {
namespace {

constexpr auto activityRangePreference = "activity/range";
/// In a lower page the lanes need the room.
constexpr int heightForFigures = 700;

} // namespace

ActivityPage::ActivityPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "activity"),
      m_range(new SegmentBar("activityRange", {tr("30 min"), tr("3 hours"), tr("Today"), tr("7 days")})),
      m_agent(new Select("activityAgent")), m_figures(new ActivityFigures(session.connection, teamId)),
      m_lanes(new LaneView), m_caption(new ElidedLabel("caption")), m_chart(widgetOf(makeColumn({m_lanes}), "card")),
      m_nothing(new EmptyState("noActivity")), m_states(new QStackedWidget),
      m_holds(new HoldList(teamRoute(teamId) + "/policy")), m_notice(new Notice("activityNotice")) {
    m_caption->setObjectName("markCaption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* caption = widgetOf(makeRow({m_caption}, {12, 6, 12, 6}), "footer");
    m_chart->layout()->addWidget(caption);
    m_states->addWidget(m_nothing);
    m_states->addWidget(m_chart);
    auto* body = makeColumn({m_figures, makeControls(), m_notice}, {16, 12, 16, 12}, 12);
    body->addWidget(m_states, 1);
    body->addWidget(m_holds);
    setBody(widgetOf(body));
    addBanner(new SandboxBanner(session));
    setFocusProxy(m_lanes);

    const auto describe = [this](const QString& text) {
        m_caption->setText(text.isEmpty() ? tr("Click a turn or an arrow to open it, or use the arrow keys and Enter. "
                                               "Ctrl and the wheel zoom.")
                                          : text);
    };
    describe({});
    connect(m_lanes, &LaneView::described, this, describe);
    connect(m_lanes, &LaneView::opened, &session, &Session::open);
    connect(m_holds, &HoldList::opened, &session, &Session::open);
    followPolicy();
    follow();
    present();
}

void ActivityPage::followPolicy() {
    const auto refresh = [this, standing = addStandingAndSpawn()] {
        const auto* team = directory().team(teamId());
        if (const auto enforced = directory().isPolicyEnforced(); team != nullptr && enforced) {
            standing->say(*enforced, team->revision);
        }
    };
    connect(&directory(), &Directory::teamsChanged, this, refresh);
    connect(&directory(), &Directory::settingsChanged, this, refresh);
    refresh();
}

QWidget* ActivityPage::makeControls() {
    m_range->setAccessibleName(tr("Time range"));
    m_range->setCurrent(std::clamp(session().preferences.value(activityRangePreference).toInt(), 0, 3));
    m_agent->setAccessibleName(tr("Agent"));
    m_agent->setFixedWidth(150);
    connect(m_range, &SegmentBar::chosen, this, [this](int index) {
        session().preferences.setValue(activityRangePreference, index);
        m_lanes->showAll();
        load();
    });
    connect(m_agent, &QComboBox::activated, this, &ActivityPage::present);
    auto* closer = makeIconButton("zoomIn", "zoom-in", tr("Zoom in"));
    auto* further = makeIconButton("zoomOut", "zoom-out", tr("Zoom out"));
    connect(closer, &QPushButton::clicked, this, [this] { m_lanes->zoom(0.5); });
    connect(further, &QPushButton::clicked, this, [this] { m_lanes->zoom(2); });
    return widgetOf(makeRow({m_range, m_agent, further, closer, new ActivityLegend}));
}

void ActivityPage::follow() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ActivityPage::load);
    auto& connection = session().connection;
    connect(&connection, &Connection::synchronise, this, &ActivityPage::scheduleLoad);
    connect(&connection, &Connection::stateChanged, this, &ActivityPage::present);
    connect(&directory(), &Directory::teamsChanged, this, &ActivityPage::scheduleLoad);
    connection.on(event::attemptDecided, this, [this](const Attempt& attempt) {
        if (attempt.source.teamId == teamId() || attempt.target.teamId == teamId()) {
            scheduleLoad();
        }
    });
    // Each start and end of a turn moves its Agent's status.
    connection.on(event::agentUpdated, this, [this](const Agent& agent) {
        if (agent.teamId == teamId()) {
            scheduleLoad();
        }
    });
    connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Approvals) {
            scheduleLoad();
        }
    });
}

void ActivityPage::showEvent(QShowEvent* event) {
    TeamTab::showEvent(event);
    load();
}

void ActivityPage::resizeEvent(QResizeEvent* event) {
    TeamTab::resizeEvent(event);
    present();
}

void ActivityPage::scheduleLoad() {
    if (isVisible() && !m_delay.isActive()) {
        m_delay.start();
    }
}

Timestamp ActivityPage::since() const {
    using namespace std::chrono_literals;
    const auto now = systemNow();
    const Timestamp midnight(Milliseconds(QDate::currentDate().startOfDay().toMSecsSinceEpoch()));
    return std::array<Timestamp, 4>{now - 30min, now - 3h, midnight, now - 7 * 24h}.at(m_range->current());
}

void ActivityPage::load() {
    m_stale = m_loading;
    if (std::exchange(m_loading, true)) {
        return;
    }
    const auto finish = [this](const Error* error) {
        m_loading = false;
        m_problem = error != nullptr && session().connection.isOpen() ? messageOf(*error) : QString();
        present();
        if (m_stale) {
            scheduleLoad();
        }
    };
    auto& connection = session().connection;
    // The approvals are read second, so that each hold finds its own.
    connection.call(
        rpc::teamActivity, {teamId(), since()}, this, [=, this, &connection](const Result<Activity>& activity) {
            if (!activity) {
                finish(&activity.error());
                return;
            }
            const auto holds = std::ranges::count_if(activity->attempts,
                                                     [](const Attempt& each) { return each.approvalId.has_value(); });
            connection.call(rpc::approvalList, {.team = teamId(), .limit = std::min<std::int64_t>(holds + 20, 500)},
                            this, [this, finish, activity](Result<Items<Approval>> approvals) {
                                if (approvals) {
                                    m_activity = *activity;
                                    m_approvals = std::move(approvals->items);
                                }
                                finish(approvals ? nullptr : &approvals.error());
                            });
        });
}

void ActivityPage::listAgents() {
    QList<QPair<QString, QString>> wanted{{tr("All Agents"), {}}};
    for (const auto& agent : directory().agents()) {
        if (agent.teamId == teamId()) {
            wanted.append({toQString(agent.name), toQString(agent.id)});
        }
    }
    const auto chosen = m_agent->value();
    while (m_agent->count() > wanted.size()) {
        m_agent->removeItem(m_agent->count() - 1);
    }
    for (int index = 0; const auto& [name, id] : wanted) {
        if (index == m_agent->count()) {
            m_agent->addItem(name);
        }
        m_agent->setItemText(index, name);
        m_agent->setItemData(index++, id);
    }
    m_agent->setCurrentIndex(std::max(m_agent->findData(chosen), 0));
}

void ActivityPage::present() {
    listAgents();
    const bool live = session().connection.isConnected();
    const auto whole = m_activity ? buildTimeline(teamId(), *m_activity, m_approvals, directory(), live) : Timeline();
    const auto shown = whole.around(m_agent->value().toStdString());
    m_lanes->setTimeline(shown);
    m_holds->list(shown);
    m_figures->setHidden(!m_activity || height() < heightForFigures);
    if (m_activity) {
        m_figures->count(*m_activity, whole);
    }
    m_notice->dismiss();
    if (shown.marks.empty()) {
        presentNothing();
        return;
    }
    m_states->setCurrentWidget(m_chart);
    if (!m_problem.isEmpty()) {
        m_notice->say(Tone::Danger, m_problem);
        m_notice->offer(tr("Try again"), [this] { load(); });
    } else if (m_activity->hasOlder) {
        m_notice->say(Tone::Neutral, tr("More has happened in this range than can be shown. This is the newest part."));
    }
}

void ActivityPage::presentNothing() {
    m_states->setCurrentWidget(m_nothing);
    if (!session().connection.isConnected()) {
        m_nothing->say("unplug", tr("Not connected"), tr("The activity comes back with the service."));
    } else if (!m_problem.isEmpty()) {
        m_nothing->say("circle-alert", tr("The activity could not be read"), m_problem);
        m_nothing->offer(tr("Try again"), [this] { load(); });
    } else if (!m_activity) {
        m_nothing->say("loader-circle", tr("Reading the activity"), {});
    } else {
        m_nothing->say("activity", tr("Nothing has happened in this range"),
                       tr("Each Agent gets a lane here, with its turns and its mail. Choose a longer range, or give "
                          "the Team something to do."));
        const auto id = m_agent->itemData(std::max(m_agent->currentIndex(), 1)).toString().toStdString();
        if (id.empty()) {
            m_nothing->offer(tr("Add an Agent"), [this] { session().open("/new/agent/" + toQString(teamId())); });
        } else {
            m_nothing->offer(tr("Open a chat"), [this, id] { session().open(agentRoute(id)); });
        }
    }
}

} // namespace bazilion
