#pragma once

#include "app/desktop/activity/timeline.h"
#include "app/desktop/session/session.h"
#include "app/desktop/widgets/controls.h"
#include "core/protocol/usage.h"

class QProgressBar;

namespace bazilion {

/// What a Team has spent today against its budget, and the totals of the range that its Activity shows.
class ActivityFigures : public QFrame {
    Q_OBJECT

public:
    ActivityFigures(Connection& connection, std::string teamId);

    void count(const Activity& activity, const Timeline& timeline);

private:
    struct Tile {
        /// `share` is that of a budget which is used.
        void show(const QString& figureText, const QString& remarkText, std::optional<double> share = {}) const;

        QLabel* figure = nullptr;
        ElidedLabel* remark = nullptr;
        QProgressBar* meter = nullptr;
    };

    Tile addTile(const QString& title);
    void loadSpend();
    void showSpend(const Spend& spend, const Budget& budget);

    Connection& m_connection;
    std::string m_teamId;
    Tile m_money;
    Tile m_tokens;
    Tile m_turns;
    Tile m_mail;
};

} // namespace bazilion
