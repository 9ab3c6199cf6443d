#pragma once

#include "app/desktop/widgets/controls.h"

namespace bazilion {

/// A word or two on a tinted ground.
class StatusBadge : public QFrame {
public:
    enum class Tint { Plain, Accent, Success, Warning, Danger };

    StatusBadge();
    StatusBadge(Tint tint, const QString& text, const QString& icon = {});

    /// An empty text hides it.
    void say(Tint tint, const QString& text, const QString& icon = {});

private:
    IconLabel* m_icon;
    QLabel* m_text;
};

} // namespace bazilion
