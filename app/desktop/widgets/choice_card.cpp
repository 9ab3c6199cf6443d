#include "app/desktop/widgets/choice_card.h"

namespace bazilion {

ChoiceCard::ChoiceCard(QButtonGroup* group, const QString& name, const QString& icon, const QString& title,
                       const QString& text)
    : m_radio(new QRadioButton), m_drawer(widgetOf(makeColumn({}, {16, 14, 16, 16}), "drawer")) {
    m_radio->setObjectName(name);
    m_radio->setAccessibleName(title);
    m_radio->setAccessibleDescription(text);
    m_radio->setFocusPolicy(Qt::TabFocus);
    group->addButton(m_radio);

    auto* head = makeRow({m_radio}, icon.isEmpty() ? QMargins(12, 10, 12, 10) : QMargins(16, 14, 16, 14), 12);
    if (!icon.isEmpty()) {
        auto* tile = widgetOf(makeRow({new IconLabel(icon, "textSecondary")}, {8, 8, 8, 8}), "tile");
        tile->setFixedSize(32, 32);
        head->addWidget(tile);
    }
    auto* words = makeColumn({makeLabel(title, "heading")}, {}, 4);
    if (!text.isEmpty()) {
        words->addWidget(makeLabel(text, "secondary"));
    }
    head->addLayout(words, 1);
    m_head = head;
    setLayout(makeColumn({widgetOf(head), m_drawer}));
    setLook(this, "card");
    m_drawer->hide();
    connect(m_radio, &QRadioButton::toggled, this, [this](bool chosen) {
        setLook(this, chosen ? "chosenCard" : "card");
        m_drawer->setVisible(chosen && m_drawer->layout()->count() > 0);
    });
}

void ChoiceCard::addToHead(QWidget* widget) {
    m_head->addWidget(widget);
}

void ChoiceCard::setDetails(QWidget* details) {
    m_drawer->layout()->addWidget(details);
    details->show();
    m_drawer->setVisible(m_radio->isChecked());
}

void ChoiceCard::mousePressEvent(QMouseEvent* /*event*/) {
    m_radio->setChecked(true);
}

} // namespace bazilion
