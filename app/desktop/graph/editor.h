#pragma once

#include "app/desktop/graph/status_bar.h"
#include "app/desktop/graph/store.h"
#include "app/desktop/graph/toolbar.h"
#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

class QStackedWidget;

namespace bazilion::graph {

class Canvas;
class HistoryPanel;
class Legend;
class Matrix;
class RoutePanel;
class SelectionPanel;
class Sheet;
struct Overlay;

/// The editor of one graph, a Team Policy or a Team Template: its views, inspector and history, and the life of its
/// draft. A page gives it a store and adds what is its own.
class Editor : public QWidget {
    Q_OBJECT

public:
    Editor(Session& session, std::unique_ptr<Store> store);
    ~Editor() override;

    Model& model() { return m_model; }
    Canvas& canvas() const { return *m_canvas; }
    Notice* notice() const { return m_notice; }

    void setTeamName(const QString& name);
    void setOverlay(const Overlay& overlay);
    void addBanner(QWidget* banner);
    void addSection(QWidget* section);
    void addToNodeDetails(QWidget* widget);
    /// Left of the graph; where there is no room, it shares the inspector's place.
    void setRoster(QWidget* roster);
    void showDetails();
    /// Another view of the same draft. The graph is tab 0.
    void addTab(QWidget* tab);
    void showTab(int index);
    /// Fills the status bar while there is no draft.
    void setRestingStatus(std::function<void(StatusBar&)> fill);

    // In editor_draft.cpp.
    void reload(std::function<void()> then = {});
    void review();
    /// Forgets the draft for good.
    void abandon();

signals:
    /// The page may add to the sheet that shows the draft's differences.
    void reviewing(bazilion::graph::Sheet& sheet);
    void saved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeInspector();
    void addShortcuts();
    void showView(View view);
    void showSide(int side);
    void showStatus();

    // In editor_draft.cpp.
    void recallDraft();
    void rememberDraft();
    void storePlaces();
    void save(Sheet& sheet);
    void reviewConflict();
    void reviewRestore();

    Session& m_session;
    std::unique_ptr<Store> m_store;
    Model m_model;
    /// What the history shows.
    Model m_past;
    std::int64_t m_pastRevision = 0;
    View m_view = View::Graph;
    /// Counts reads and saves, so that a late answer cannot bring an older revision back.
    int m_lastRead = 0;
    bool m_placesAreStored = true;
    bool m_readFailed = false;
    std::function<void(StatusBar&)> m_restingStatus;

    Canvas* m_canvas;
    Canvas* m_pastCanvas;
    Matrix* m_matrix;
    Toolbar* m_toolbar;
    Legend* m_legend;
    SelectionPanel* m_selection;
    RoutePanel* m_route;
    HistoryPanel* m_history;
    Notice* m_notice;
    EmptyState* m_waiting;
    StatusBar* m_status;
    QVBoxLayout* m_banners;
    QVBoxLayout* m_sections;
    QStackedWidget* m_tabs;
    QStackedWidget* m_views;
    QStackedWidget* m_sides;
    QWidget* m_side = nullptr;
    SegmentBar* m_sideSwitch;
    QWidget* m_rosterPane;
    QWidget* m_roster = nullptr;
};

} // namespace bazilion::graph
