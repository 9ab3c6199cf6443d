#pragma once

#include "app/desktop/activity/timeline.h"
#include "app/desktop/widgets/controls.h"

namespace bazilion {

/// The holds and blocks of a timeline, newest first, each with where it leads.
class HoldList : public QFrame {
    Q_OBJECT

public:
    explicit HoldList(QString policyRoute);

    void list(const Timeline& timeline);

signals:
    void opened(const QString& route);

private:
    QWidget* makeLine(const Mark& mark);

    QString m_policyRoute;
    ElidedLabel* m_count;
    QVBoxLayout* m_lines;
    std::vector<Mark> m_listed;
};

} // namespace bazilion
