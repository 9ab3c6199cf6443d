#include "app/desktop/graph/sheet.h"

#include "app/desktop/graph/parts.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion::graph {

Sheet::Sheet(QWidget* parent, const QString& title, const QString& text)
    : QWidget(parent), m_form(new Form), m_notice(new Notice("sheetNotice")),
      m_cancel(makeButton("sheetCancel", tr("Close"))), m_action(makeButton("sheetAction", {}, "primary")),
      m_focusedBefore(QApplication::focusWidget()) {
    if (auto* other = parent->findChild<Sheet*>("sheet", Qt::FindDirectChildrenOnly)) {
        other->dismiss();
    }
    setObjectName("sheet");
    setAccessibleName(title);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    m_action->hide();
    m_form->layout()->setContentsMargins(20, 2, 20, 2);
    auto* scroller = new Scroller(m_form, 420);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(title);
    auto* card = makeColumn({}, {0, 18, 0, 16}, 14);
    card->addLayout(makeColumn({makeElided(title, "title"), makeLabel(text, "secondary")}, {20, 0, 20, 0}, 6));
    card->addWidget(scroller);
    auto* footer = makeColumn({m_notice}, {20, 0, 20, 0}, 12);
    footer->addLayout(makeRow({nullptr, m_cancel, m_action}));
    card->addLayout(footer);
    setLayout(makeColumn({nullptr, centred(widgetOf(card, "popup"), 500, {24, 16, 24, 16}), nullptr}));
    connect(m_cancel, &QPushButton::clicked, this, &Sheet::dismiss);
    parent->installEventFilter(this);
    setGeometry(parent->rect());
    show();
    m_cancel->setFocus();
}

QPushButton* Sheet::setAction(const QString& label, std::function<void()> action) {
    m_action->setText(withoutMnemonics(label));
    m_action->show();
    m_cancel->setText(tr("Cancel"));
    m_action->setFocus();
    m_form->submitWith(m_action);
    connect(m_action, &QPushButton::clicked, this, std::move(action));
    return m_action;
}

void Sheet::wait() {
    setFocus();
    m_notice->dismiss();
    m_action->setEnabled(false);
    m_cancel->setEnabled(false);
    QTimer::singleShot(150, this, [this] {
        if (!m_cancel->isEnabled()) {
            m_notice->say(Tone::Busy, tr("Waiting for the service…"));
        }
    });
}

void Sheet::fail(const Error& error) {
    m_action->setEnabled(true);
    m_cancel->setEnabled(true);
    m_notice->say(Tone::Danger, messageOf(error));
}

void Sheet::dismiss() {
    if (m_focusedBefore) {
        m_focusedBefore->setFocus();
    }
    setObjectName(QString());
    hide();
    deleteLater();
}

bool Sheet::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    const bool dark = Theme::color("surface").lightness() < 128;
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, dark ? 150 : 70));
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_cancel->isEnabled()) {
        dismiss();
    }
}

bool Sheet::focusNextPrevChild(bool next) {
    QList<QWidget*> stops;
    const auto collect = [&](const QWidget* within) {
        for (auto* widget : within->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && widget->focusProxy() == nullptr &&
                (widget->focusPolicy() & Qt::TabFocus) != 0 && !stops.contains(widget)) {
                stops << widget;
            }
        }
    };
    collect(m_form);
    collect(this);
    if (!stops.isEmpty()) {
        const auto index = stops.indexOf(QApplication::focusWidget()) + (next ? 1 : stops.size() - 1);
        stops.at(std::max<qsizetype>(index, 0) % stops.size())->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace bazilion::graph
