#pragma once

#include "app/desktop/widgets/controls.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace bazilion {

/// One of several choices, as a card that opens to its details while it is chosen. Without an icon it is smaller.
class ChoiceCard : public QFrame {
public:
    ChoiceCard(QButtonGroup* group, const QString& name, const QString& icon, const QString& title,
               const QString& text);

    QRadioButton* radio() const { return m_radio; }
    void addToHead(QWidget* widget);

    /// Takes `details` from any other card that holds it.
    void setDetails(QWidget* details);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRadioButton* m_radio;
    QWidget* m_drawer;
    QHBoxLayout* m_head;
};

} // namespace bazilion
