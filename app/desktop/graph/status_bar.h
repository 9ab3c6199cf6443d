#pragma once

#include "app/desktop/graph/parts.h"

namespace bazilion::graph {

/// The strip under an editor: a state in a few words, and the one or two things to do about it.
class StatusBar : public QFrame {
public:
    struct Action {
        QString name;
        QString label;
        std::function<void()> run;
        bool enabled = true;
    };

    StatusBar();

    /// An action without a label has no button.
    void say(const char* look, const QString& icon, const QString& iconRole, const QString& title, const QString& text,
             Action second, Action first);

private:
    IconLabel* m_icon;
    QLabel* m_title;
    ElidedLabel* m_text;
    std::array<QPushButton*, 2> m_buttons;
    std::array<Action, 2> m_actions;
};

} // namespace bazilion::graph
