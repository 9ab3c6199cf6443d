#include "app/desktop/widgets/page.h"

#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/scrolling.h"
#include "app/desktop/widgets/tab_order.h"
#include "app/desktop/widgets/wrapping_row.h"

namespace bazilion {

Page::Page(Session& session)
    : m_session(session), m_parent(makeButton("parentPage", {}, "crumb")), m_slash(makeLabel("/", "caption")),
      m_title(new ElidedLabel("title", 120)), m_subtitle(new ElidedLabel("secondary")),
      m_bar(makeRow({m_parent, m_slash, m_title, m_subtitle, nullptr}, {16, 0, 16, 0})),
      m_tabs(new WrappingRow({16, 0, 16, 0}, 20)), m_notice(new Notice("pageNotice")), m_banners(makeColumn({})) {
    m_subtitle->setObjectName("subtitle");
    m_slash->setWordWrap(false);
    m_slash->setMinimumWidth(0);
    m_notice->setParent(this);
    m_bar->insertSpacing(3, 6);
    auto* bar = widgetOf(m_bar);
    bar->setFixedHeight(Theme::pixels("headerHeight") - 1);
    auto* header = makeColumn({bar});
    header->addLayout(m_tabs);
    auto* column = makeColumn({widgetOf(header, "header")});
    column->addLayout(m_banners);
    setLayout(column);
    connect(m_parent, &QPushButton::clicked, this, [this] { m_session.open(m_parentRoute); });
}

bool Page::focusNextPrevChild(bool next) {
    // A page without a focus proxy holds the focus itself, and has no place in the order of Tab.
    if (next && window()->focusWidget() == this && focusFirstControl(m_bodyWidget)) {
        return true;
    }
    return QWidget::focusNextPrevChild(next);
}

void Page::setTitle(const QString& title, const Link& parent) {
    m_title->setText(title);
    m_parent->setText(withoutMnemonics(fontMetrics().elidedText(parent.label, Qt::ElideRight, 140)));
    m_parent->setVisible(!parent.label.isEmpty());
    m_slash->setVisible(!parent.label.isEmpty());
    m_parentRoute = parent.route;
}

void Page::setSubtitle(const QString& text) {
    m_subtitle->setText(text);
}

void Page::setTabs(const std::vector<Link>& tabs, int current) {
    if (std::exchange(m_tabsShown, tabs.front().route) == tabs.front().route) {
        return;
    }
    clearLayout(m_tabs);
    for (int index = 0; const auto& tab : tabs) {
        auto* button = makeButton(QString("tab%1").arg(index), tab.label, index == current ? "currentTab" : "tab");
        connect(button, &QPushButton::clicked, this, [this, route = tab.route] { m_session.open(route); });
        m_tabs->addWidget(button);
        ++index;
    }
}

void Page::setTabs(const std::vector<Link>& tabs, const QString& currentRoute) {
    setTabs(tabs, static_cast<int>(std::ranges::find(tabs, currentRoute, &Link::route) - tabs.begin()));
}

void Page::addToHeader(QWidget* widget) {
    m_bar->insertWidget(m_bar->count() - m_pinned, widget, 0, Qt::AlignVCenter);
}

void Page::pinToHeader(QWidget* widget) {
    m_bar->addWidget(widget, 0, Qt::AlignVCenter);
    ++m_pinned;
}

void Page::hideHeader() {
    layout()->itemAt(0)->widget()->hide();
}

void Page::addBanner(Notice* banner) {
    banner->setProperty("banner", true);
    m_banners->addWidget(banner);
}

void Page::setBody(QWidget* body) {
    m_bodyWidget = body;
    static_cast<QBoxLayout*>(layout())->addWidget(body, 1);
}

Form* Page::useForm() {
    auto* form = new Form;
    m_footer = makeColumn({}, {}, 10);
    setBody(formBody(form, widgetOf(m_footer), 24));
    return form;
}

void Page::setFooter(std::initializer_list<QWidget*> buttons) {
    m_footer->setContentsMargins(0, 10, 0, 10);
    m_footer->addWidget(m_notice);
    m_footer->addLayout(makeRow(buttons));
}

void Page::showSaved() {
    markSaved(this);
    m_notice->say(Tone::Success, tr("Saved."));
    QTimer::singleShot(3000, this, [this] {
        if (m_notice->text() == tr("Saved.")) {
            m_notice->dismiss();
        }
    });
}

} // namespace bazilion
