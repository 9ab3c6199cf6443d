#pragma once

#include "app/desktop/widgets/page.h"

#include <QStackedWidget>

namespace bazilion {

class AttentionPage;
class ChatPage;
class InspectPage;

/// Shows the page of a route. Pages stay once made, so that a half-filled form is still there on return.
class Router : public QStackedWidget {
    Q_OBJECT

public:
    explicit Router(Session& session);

    /// Returns the route in its one spelling, which names an Agent by id. The empty route is the first Agent's chat.
    /// Cheap when that page is already shown.
    QString open(const QString& route);
    QString title() const;

private:
    QString openAgent(const QStringList& words);
    Page* makeAgentPage(const std::string& agentId, const QStringList& words) const;
    /// Shows one of the pages that serve many routes, making it first if need be.
    template <class Shared>
    Shared* presentShared(Shared*& page);
    /// Archived ones only where no other matches.
    std::vector<Agent> findAgents(const QString& team, const QString& name) const;
    Page* makePage(const QStringList& words) const;
    bool exists(const QStringList& words) const;
    /// `item`, unless it is empty, is selected on that page.
    void present(const QString& route, const std::function<Page*()>& make, const QString& item);
    void presentNamesakes(const std::vector<Agent>& agents);
    void presentMissing(const QString& route);

    Session& m_session;
    ChatPage* m_chat = nullptr;
    InspectPage* m_inspect = nullptr;
    AttentionPage* m_attention = nullptr;
    EmptyState* m_missing;
    std::map<QString, QPointer<Page>> m_pages;
};

} // namespace bazilion
