#pragma once

#include "app/desktop/widgets/controls.h"

namespace bazilion {

/// A few buttons side by side, of which one is chosen. They are named `name0`, `name1` and so on.
class SegmentBar : public QFrame {
    Q_OBJECT

public:
    SegmentBar(const QString& name, const QStringList& labels);

    int current() const { return m_current; }
    void setCurrent(int index);

signals:
    /// Only for a person's choice.
    void chosen(int index);

private:
    std::vector<QPushButton*> m_buttons;
    int m_current = 0;
};

} // namespace bazilion
