#include "app/desktop/widgets/status_badge.h"

namespace bazilion {

StatusBadge::StatusBadge() : m_icon(new IconLabel("info", "textSecondary", 12)), m_text(makeWord({})) {
    setLayout(makeRow({m_icon, m_text}, {8, 0, 8, 0}, 4));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFixedHeight(20);
}

StatusBadge::StatusBadge(Tint tint, const QString& text, const QString& icon) : StatusBadge() {
    say(tint, text, icon);
}

void StatusBadge::say(Tint tint, const QString& text, const QString& icon) {
    struct Style {
        const char* ground;
        const char* caption;
        const char* role;
    };
    static constexpr std::array<Style, 5> styles{{{"badge", "badgeCaption", "textSecondary"},
                                                  {"accentBadge", "accentCaption", "accent"},
                                                  {"successBadge", "successCaption", "success"},
                                                  {"warningBadge", "warningCaption", "warning"},
                                                  {"dangerBadge", "dangerCaption", "danger"}}};
    const auto& chosen = styles.at(static_cast<std::size_t>(tint));
    setLook(this, chosen.ground);
    setLook(m_text, chosen.caption);
    m_icon->setIcon(icon, chosen.role);
    m_icon->setHidden(icon.isEmpty());
    m_text->setText(text);
    if (parentWidget() != nullptr || text.isEmpty()) {
        setHidden(text.isEmpty());
    }
}

} // namespace bazilion
