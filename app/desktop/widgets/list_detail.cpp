#include "app/desktop/widgets/list_detail.h"

#include "app/desktop/theme/theme.h"

namespace bazilion {

ListDetail::ListDetail(Connection& connection, const QString& name, const QString& description)
    : m_connection(connection), m_list(new SummaryList(name + "List", description)), m_above(makeColumn({})),
      m_listPane(widgetOf(makeColumn({widgetOf(m_above), widgetOf(makeColumn({m_list}, {8, 8, 8, 4}))}), "listPane")),
      m_detailPane(widgetOf(makeColumn({}))), m_placeholder(new EmptyState(name + "Empty")) {
    auto* row = makeRow({m_listPane}, {}, 0);
    row->addWidget(m_detailPane, 1);
    row->addWidget(m_placeholder, 1);
    setLayout(row);
    setFocusProxy(m_list);
    m_placeholder->say("loader-circle", tr("Loading…"), {});
    showParts(false, false);
    connect(m_list, &SummaryList::picked, this, [this](const QString& key) {
        select(key);
        m_awaited.clear();
    });
    connect(m_list, &SummaryList::enterPressed, this, &ListDetail::enterPressed);
}

QWidget* ListDetail::makeBar(std::initializer_list<QWidget*> widgets) {
    // A field's edge lines up with the rows below it.
    const int indent = (*widgets.begin())->inherits("QLineEdit") ? 8 : 20;
    auto* bar = widgetOf(makeRow(widgets, {indent, 0, 12, 0}), "header");
    bar->setFixedHeight(Theme::pixels("headerHeight"));
    return bar;
}

void ListDetail::addAboveList(QWidget* widget) {
    m_above->addWidget(widget);
}

void ListDetail::setDetail(QWidget* detail) {
    m_detailPane->layout()->addWidget(detail);
}

void ListDetail::setEntries(std::vector<Summary> entries, bool keepList) {
    const auto isListed = [&](const QString& key) {
        return !key.isEmpty() && std::ranges::find(entries, key, &Summary::key) != entries.end();
    };
    auto key = isListed(m_awaited) ? std::exchange(m_awaited, {}) : m_selected;
    if (!isListed(key)) {
        key = entries.empty() ? QString() : entries.front().key;
    }
    m_list->setEntries(std::move(entries), key);
    showParts(keepList || !key.isEmpty(), !key.isEmpty());
    if (std::exchange(m_selected, key) != key) {
        emit selectionChanged();
    }
}

void ListDetail::select(const QString& key) {
    m_awaited = key;
    if (std::ranges::find(m_list->entries(), key, &Summary::key) != m_list->entries().end()) {
        setEntries(m_list->entries());
    }
}

void ListDetail::showFailure(const QString& title, const Error& error, std::function<void()> retry) {
    if (m_connection.isOpen()) {
        m_placeholder->say("circle-alert", title, messageOf(error));
        m_placeholder->offer(tr("Try again"), std::move(retry));
        showParts(false, false);
    } else {
        m_placeholder->say("unplug", tr("Not connected"), tr("This page loads as soon as the service is back."));
    }
}

void ListDetail::showParts(bool list, bool detail) {
    m_listPane->setVisible(list);
    m_detailPane->setVisible(detail);
    m_placeholder->setVisible(!detail);
}

void ListDetail::resizeEvent(QResizeEvent* /*event*/) {
    m_listPane->setFixedWidth(std::clamp(width() * 35 / 100, 216, 360));
}

} // namespace bazilion
