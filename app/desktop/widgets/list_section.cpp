#include "app/desktop/widgets/list_section.h"

namespace bazilion {

ListSection::ListSection(Session& session, const QString& name, const QString& title, const QString& text,
                         const Link& adding, const QString& whenEmpty)
    : m_session(session), m_list(new RowList(name, title)), m_empty(makeLabel(whenEmpty, "secondary")) {
    auto* add = makeButton(name + "Add", adding.label, "", "plus");
    auto* head = makeRow({});
    head->addLayout(makeColumn({makeLabel(title, "title"), makeLabel(text, "secondary")}, {}, 4), 1);
    head->addWidget(add);
    add->setHidden(adding.label.isEmpty());
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setContentsMargins(16, 24, 16, 24);
    setLayout(makeColumn({widgetOf(head), widgetOf(makeColumn({m_list, m_empty}, {6, 6, 6, 6}), "card")}, {}, 12));
    m_list->fitToRows(12);
    connect(m_list, &RowList::chosen, &session, &Session::open);
    connect(add, &QPushButton::clicked, this, [&session, route = adding.route] { session.open(route); });
}

void ListSection::follow(void (Directory::*signal)(), const std::function<std::vector<Row>()>& rows) {
    const auto refresh = [this, rows] {
        m_list->setRows(rows());
        m_empty->setVisible(m_list->rows().empty());
    };
    connect(&m_session.directory, signal, this, refresh);
    refresh();
}

} // namespace bazilion
