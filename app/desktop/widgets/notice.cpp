#include "app/desktop/widgets/notice.h"

#include <QAccessible>

namespace bazilion {

Notice::Notice(const QString& name)
    : m_icon(new IconLabel("info", "textSecondary")), m_text(makeLabel()),
      m_button(makeButton(name + "Action", {}, "compact")),
      m_cancel(makeButton(name + "Cancel", tr("Cancel"), "compact")) {
    setObjectName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* layout = makeRow({m_icon, m_text, m_button, m_cancel}, {12, 8, 12, 8}, 10);
    layout->setStretchFactor(m_text, 1);
    setLayout(layout);
    // A copy runs, since the action may replace itself.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_action)); });
    connect(m_cancel, &QPushButton::clicked, this, &Notice::dismiss);
    hide();
}

void Notice::say(Tone tone, const QString& text) {
    m_busy = false;
    ++m_serial;
    present(tone, text);
}

void Notice::present(Tone tone, const QString& text) {
    struct Style {
        const char* icon;
        const char* role;
        const char* look;
    };
    static constexpr std::array<Style, 5> styles{{{"info", "textSecondary", "notice"},
                                                  {"loader-circle", "accent", "notice"},
                                                  {"circle-check", "success", "notice"},
                                                  {"triangle-alert", "warning", "warningNotice"},
                                                  {"circle-alert", "danger", "dangerNotice"}}};
    const auto& chosen = styles.at(static_cast<std::size_t>(tone));
    m_icon->setIcon(chosen.icon, chosen.role);
    setLook(this, chosen.look);
    m_text->setText(text.left(4000));
    setAccessibleName(m_text->text());
    m_button->hide();
    m_cancel->hide();
    setVisible(!text.isEmpty());
    if (tone == Tone::Danger || tone == Tone::Warning) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::offer(const QString& label, std::function<void()> action) {
    m_action = std::move(action);
    m_button->setText(label);
    m_button->show();
}

void Notice::confirm(const QString& question, const QString& label, std::function<void()> action) {
    say(Tone::Warning, question);
    offer(label, std::move(action));
    m_cancel->show();
    m_cancel->setFocus();
}

void Notice::report(Tone tone, const QString& text) {
    say(tone, text);
    offer(tr("Dismiss"), [this] { dismiss(); });
}

void Notice::dismiss() {
    say(Tone::Neutral, {});
}

bool Notice::begin(const QString& progress) {
    if (m_busy) {
        return false;
    }
    dismiss();
    m_busy = true;
    QTimer::singleShot(150, this, [this, progress, serial = m_serial] {
        if (serial == m_serial) {
            present(Tone::Busy, progress);
        }
    });
    return true;
}

bool Notice::end(int serial, const Error* error) {
    if (serial != m_serial) {
        return false;
    }
    if (error != nullptr) {
        say(Tone::Danger, messageOf(*error));
        emit requestFailed();
    } else {
        dismiss();
    }
    return error == nullptr;
}

EmptyState::EmptyState(const QString& name)
    : m_icon(new IconLabel("info", "textMuted", 28)), m_title(makeLabel({}, "title")),
      m_text(makeLabel({}, "secondary")), m_button(makeButton(name + "Action", {}, "primary")) {
    setObjectName(name);
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* column = makeColumn({nullptr, m_icon, m_title, m_text, m_button, nullptr}, {}, 12);
    column->setAlignment(m_icon, Qt::AlignHCenter);
    column->setAlignment(m_button, Qt::AlignHCenter);
    setLayout(makeColumn({centred(widgetOf(column), 460, {24, 24, 24, 48})}));
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_action)); });
}

void EmptyState::say(const QString& icon, const QString& title, const QString& text) {
    m_icon->setIcon(icon, icon == u"circle-alert" ? "danger" : "textMuted");
    m_title->setText(title);
    m_text->setText(text);
    m_button->hide();
}

void EmptyState::offer(const QString& label, std::function<void()> action) {
    m_action = std::move(action);
    m_button->setText(label);
    m_button->show();
}

} // namespace bazilion
