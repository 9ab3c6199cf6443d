#include "app/desktop/graph/editor.h"

#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/history_panel.h"
#include "app/desktop/graph/legend.h"
#include "app/desktop/graph/matrix.h"
#include "app/desktop/graph/route_panel.h"
#include "app/desktop/graph/selection_panel.h"
#include "app/desktop/graph/warnings_panel.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/scrolling.h"

#include <QShortcut>

namespace bazilion::graph {
namespace {

/// The pages of the inspector's stack.
enum InspectorSide { DetailsSide, HistorySide, RosterSide };

} // namespace

Editor::Editor(Session& session, std::unique_ptr<Store> store)
    : m_session(session), m_store(std::move(store)), m_model(m_store->memberKind()), m_past(m_store->memberKind()),
      m_canvas(new Canvas(m_model, "canvas", true)), m_pastCanvas(new Canvas(m_past, "pastCanvas", false)),
      m_matrix(new Matrix(m_model)), m_toolbar(new Toolbar(m_model)), m_legend(new Legend(m_model)),
      m_selection(new SelectionPanel(m_model)), m_route(new RoutePanel(m_model, *m_store)),
      m_history(new HistoryPanel(m_model, m_past, *m_store)), m_notice(new Notice("editorNotice")),
      m_waiting(new EmptyState("editorWaiting")), m_status(new StatusBar), m_banners(makeColumn({})),
      m_sections(makeColumn({m_selection, m_route, new WarningsPanel(m_model)})), m_tabs(new QStackedWidget),
      m_views(new QStackedWidget), m_sides(new QStackedWidget),
      m_sideSwitch(makeSegments({{"showRoster", tr("Roster")}, {"showDetails", tr("Details")}})),
      m_rosterPane(widgetOf(makeColumn({}), "rosterPane")) {
    setObjectName("editor");
    m_views->addWidget(m_canvas);
    m_views->addWidget(m_matrix);
    m_views->addWidget(m_pastCanvas);
    m_rosterPane->setFixedWidth(248);
    m_rosterPane->hide();
    auto* middle = widgetOf(makeColumn({m_toolbar, m_views, m_legend}));
    middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* columns = makeRow({m_rosterPane, middle, makeInspector()}, {}, 0);
    columns->setStretchFactor(middle, 1);
    m_tabs->addWidget(widgetOf(columns));
    m_tabs->hide();
    m_status->hide();
    auto* column = makeColumn({m_waiting, m_tabs, m_status});
    column->insertLayout(0, m_banners);
    column->setStretchFactor(m_waiting, 1);
    column->setStretchFactor(m_tabs, 1);
    setLayout(column);
    addBanner(m_notice);
    addShortcuts();
    showView(View::Graph);

    connect(m_toolbar, &Toolbar::viewChosen, this, &Editor::showView);
    connect(m_history, &HistoryPanel::closed, this, [this] { showView(View::Graph); });
    connect(m_history, &HistoryPanel::shown, this, [this](std::int64_t revision) {
        m_pastRevision = revision;
        showStatus();
    });
    connect(m_route, &RoutePanel::traced, m_canvas, &Canvas::trace);
    connect(m_canvas, &Canvas::placed, this, &Editor::storePlaces);
    connect(&m_model, &Model::selectionChanged, this, [this] {
        m_canvas->trace({});
        if (m_canvas->hasFocus() || m_matrix->hasFocus()) {
            showDetails();
        }
    });
    connect(&m_model, &Model::changed, this, [this] {
        if (m_tabs->isHidden() && m_model.edges().size() > Scene::mostRouted) {
            showView(View::Matrix);
        }
        m_waiting->hide();
        m_tabs->show();
        rememberDraft();
        showStatus();
    });
    connect(m_store.get(), &Store::outdated, this, [this] { reload(); });
    connect(&session.connection, &Connection::synchronise, this, [this] { reload(); });
    connect(&session.connection, &Connection::stateChanged, this, &Editor::showStatus);
    connect(&session.directory, &Directory::teamsChanged, m_route, &RoutePanel::refresh);
    connect(&session.directory, &Directory::settingsChanged, m_route, &RoutePanel::refresh);
    m_waiting->say("loader-circle", {}, tr("Loading…"));
    // The page adds its parts first.
    QTimer::singleShot(0, this, [this] {
        recallDraft();
        reload();
    });
}

/// The widgets go before the models that they show.
Editor::~Editor() {
    m_model.disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* Editor::makeInspector() {
    auto* details = new Scroller(widgetOf(makeColumn({widgetOf(m_sections), nullptr})));
    details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_sides->addWidget(details);
    m_sides->addWidget(m_history);
    m_sides->addWidget(widgetOf(makeColumn({})));
    connect(m_sideSwitch, &SegmentBar::chosen, this,
            [this](int index) { showSide(index == 0 ? RosterSide : DetailsSide); });
    auto* bar = widgetOf(makeRow({m_sideSwitch}, {12, 0, 12, 0}), "header");
    bar->setFixedHeight(Theme::pixels("headerHeight"));
    bar->hide();
    m_side = widgetOf(makeColumn({bar, m_sides}), "inspector");
    return m_side;
}

void Editor::addShortcuts() {
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        auto* shortcut = new QShortcut(m_tabs);
        shortcut->setKeys(keys);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        connect(shortcut, &QShortcut::activated, this, [this, action] {
            if (m_view != View::Past && QApplication::mouseButtons() == Qt::NoButton) {
                action();
            }
        });
    };
    add({Qt::CTRL | Qt::Key_Z}, [this] { m_model.undoStack().undo(); });
    add({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [this] { m_model.undoStack().redo(); });
    add({Qt::CTRL | Qt::Key_S}, [this] { review(); });
}

void Editor::setTeamName(const QString& name) {
    m_canvas->setTeamName(name);
    m_pastCanvas->setTeamName(name);
}

void Editor::setOverlay(const Overlay& overlay) {
    m_canvas->setOverlay(overlay);
    m_matrix->setOverlay(overlay);
}

void Editor::addBanner(QWidget* banner) {
    banner->setStyleSheet("bazilion--Notice { border-radius: 0; border-width: 0 0 1px 0; }");
    m_banners->addWidget(banner);
}

void Editor::addSection(QWidget* section) {
    m_sections->addWidget(section);
}

void Editor::addToNodeDetails(QWidget* widget) {
    m_selection->addToNode(widget);
}

void Editor::setRoster(QWidget* roster) {
    m_roster = roster;
    m_rosterPane->layout()->addWidget(roster);
}

void Editor::showDetails() {
    showSide(DetailsSide);
}

void Editor::addTab(QWidget* tab) {
    m_tabs->addWidget(tab);
}

void Editor::showTab(int index) {
    if (m_view == View::Past) {
        showView(View::Graph);
    }
    m_tabs->setCurrentIndex(index);
}

void Editor::setRestingStatus(std::function<void(StatusBar&)> fill) {
    m_restingStatus = std::move(fill);
}

void Editor::showView(View view) {
    const bool past = view == View::Past;
    const bool wasPast = std::exchange(m_view, view) == View::Past;
    m_views->setCurrentIndex(static_cast<int>(view));
    m_toolbar->showView(view, past ? *m_pastCanvas : *m_canvas);
    m_legend->showView(view);
    m_rosterPane->setEnabled(!past);
    if (past || wasPast) {
        showSide(past ? HistorySide : DetailsSide);
    }
    if (past) {
        m_history->reload();
    }
    setFocusProxy(past ? m_history : m_views->currentWidget());
    if (isVisible()) {
        setFocus();
    }
    showStatus();
}

void Editor::showSide(int side) {
    m_sides->setCurrentIndex(side);
    m_sideSwitch->setCurrent(side == RosterSide ? 0 : 1);
    const bool shared = m_roster != nullptr && m_roster->parentWidget() != m_rosterPane;
    m_sideSwitch->parentWidget()->setVisible(shared && side != HistorySide);
}

void Editor::resizeEvent(QResizeEvent* /*event*/) {
    const bool narrow = width() < 1000;
    m_side->setFixedWidth(narrow ? 264 : 304);
    if (m_roster == nullptr) {
        return;
    }
    m_rosterPane->setVisible(!narrow);
    if (auto* place = narrow ? m_sides->widget(RosterSide) : m_rosterPane; m_roster->parentWidget() != place) {
        place->layout()->addWidget(m_roster);
        showSide(m_view == View::Past ? HistorySide : narrow ? RosterSide : DetailsSide);
    }
}

void Editor::showStatus() {
    const bool online = m_session.connection.isConnected();
    const auto revision = m_model.base().revision;
    const StatusBar::Action discard{"discard", tr("Discard"), [this] { m_model.discard(); }};
    m_status->setVisible(m_model.isLoaded() && (m_view == View::Past || m_model.isDirty() || m_restingStatus));
    if (m_view == View::Past) {
        const bool earlier = m_pastRevision > 0 && m_pastRevision != m_model.present().revision;
        m_status->say("pastBar", "history", "textSecondary",
                      m_pastRevision > 0 ? tr("Revision %1").arg(m_pastRevision) : QString(),
                      m_past.base().revision == m_pastRevision
                          ? tr("As it was saved")
                          : tr("As a change from revision %1").arg(m_past.base().revision),
                      {"backToDraft", tr("Back to editing"), [this] { showView(View::Graph); }},
                      {"restore", earlier ? tr("Restore…") : QString(), [this] { reviewRestore(); }, online});
    } else if (m_model.newer()) {
        m_status->say(
            "conflictBar", "triangle-alert", "warning", tr("Changed elsewhere"),
            tr("Your draft of revision %1 is kept").arg(revision), discard,
            {"resolve", tr("Apply over revision %1…").arg(m_model.present().revision), [this] { reviewConflict(); }});
    } else if (m_model.isDirty()) {
        const auto tally = Words::tally(m_model.differences(m_model.base().design, m_model.design()));
        m_status->say("draftBar", "pencil", "accent", tr("Unsaved draft"),
                      !online        ? tr("It is kept until the service is back")
                      : revision > 0 ? tr("%1 since revision %2").arg(tally).arg(revision)
                                     : tally,
                      discard, {"review", tr("Review and save"), [this] { review(); }, online});
    } else if (m_restingStatus) {
        m_restingStatus(*m_status);
    }
}

} // namespace bazilion::graph
