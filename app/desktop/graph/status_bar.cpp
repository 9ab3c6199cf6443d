#include "app/desktop/graph/status_bar.h"

namespace bazilion::graph {

StatusBar::StatusBar()
    : m_icon(new IconLabel("pencil", "accent")), m_title(makeWord({}, "heading")), m_text(makeElided({}, "secondary")),
      m_buttons{makeButton({}, {}, "quiet"), makeButton({}, {}, "primary")} {
    setObjectName("editorStatus");
    setFixedHeight(52);
    setLayout(makeRow({m_icon, m_title, m_text, nullptr, m_buttons[0], m_buttons[1]}, {16, 0, 16, 0}));
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        // A copy runs, since the action may replace itself.
        connect(m_buttons.at(index), &QPushButton::clicked, this,
                [this, index] { std::invoke(std::function(m_actions.at(index).run)); });
    }
}

void StatusBar::say(const char* look, const QString& icon, const QString& iconRole, const QString& title,
                    const QString& text, Action second, Action first) {
    setLook(this, look);
    m_icon->setIcon(icon, iconRole);
    m_title->setText(title);
    m_text->setText(text);
    m_actions = {std::move(second), std::move(first)};
    for (std::size_t index = 0; const auto& action : m_actions) {
        auto* button = m_buttons.at(index++);
        button->setObjectName(action.name);
        button->setText(action.label);
        button->setEnabled(action.enabled);
        button->setVisible(!action.label.isEmpty());
    }
}

} // namespace bazilion::graph
