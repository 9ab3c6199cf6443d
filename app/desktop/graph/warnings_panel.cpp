#include "app/desktop/graph/warnings_panel.h"

namespace bazilion::graph {

WarningsPanel::WarningsPanel(Model& model)
    : Section("warnings", tr("Warnings")), m_model(model), m_count(makeWord({}, "pill")), m_list(addList(12)),
      m_limit(3) {
    heading()->insertWidget(1, m_count);
    connect(&model, &Model::changed, this, &WarningsPanel::refresh);
}

void WarningsPanel::refresh() {
    auto members = m_model.members();
    setVisible(!members.empty());
    std::erase_if(members, [this](const Node& node) { return m_model.base().archived.contains(node); });
    auto warnings = policy::warningsOf(m_model.edges(), members);
    std::map<Node, std::size_t> ranks;
    for (const auto& node : m_model.nodes()) {
        ranks.emplace(node, ranks.size());
    }
    std::ranges::sort(warnings, {}, [&](const policy::Warning& warning) {
        return std::tuple(warning.kind, ranks[warning.remedy.first], ranks[warning.remedy.second]);
    });
    m_count->setText(QString::number(warnings.size()));
    m_count->setVisible(!warnings.empty());
    clearLayout(m_list);
    for (const auto& warning : warnings | std::views::take(m_limit)) {
        m_list->addWidget(rowOf(warning));
    }
    if (warnings.empty()) {
        m_list->addWidget(makeLabel(tr("None. Everyone can be reached and can reply, and nothing crosses to or from "
                                       "the outside unchecked."),
                                    "caption"));
    } else if (warnings.size() > m_limit) {
        auto* more = makeLink("moreWarnings", tr("Show more"));
        connect(more, &QPushButton::clicked, this, [this] {
            m_limit += 20;
            refresh();
        });
        m_list->addWidget(more);
    }
}

QWidget* WarningsPanel::rowOf(const policy::Warning& warning) {
    const auto shortName = [this](const Node& node) {
        return node.kind == NodeKind::User ? tr("you")
                                           : fontMetrics().elidedText(m_model.nameOf(node), Qt::ElideMiddle, 150);
    };
    const auto source = shortName(warning.remedy.first);
    const auto target = shortName(warning.remedy.second);
    QString title = tr("%1 → %2 has no approval").arg(source, target);
    QString text;
    switch (warning.kind) {
    case policy::WarningKind::Unreachable:
        title = tr("Nobody can reach %1").arg(target);
        text = tr("No path leads to it from you or the outside.");
        break;
    case policy::WarningKind::CannotReply:
        title = tr("%1 cannot reply to %2").arg(source, target);
        text = tr("There is no edge in that direction.");
        break;
    case policy::WarningKind::OpenFromOutside: text = tr("Mail from other Teams wakes it unchecked."); break;
    case policy::WarningKind::OpenToOutside: text = tr("Its mail leaves the Team unchecked."); break;
    }
    auto* mend = makeLink("mendWarning",
                          m_model.postureOf(warning.remedy) ? tr("Require approval")
                                                            : tr("Add %1").arg(m_model.labelOf(warning.remedy)),
                          190);
    connect(mend, &QPushButton::clicked, this, [this, warning] {
        m_model.setEdges({warning.remedy}, warning.posture);
        m_model.select({.edges = {warning.remedy}});
    });
    auto* row = makeRow({});
    row->addLayout(makeColumn({new IconLabel("triangle-alert", "warning"), nullptr}));
    row->addLayout(
        makeColumn({makeLabel(title), makeLabel(text, "caption"), widgetOf(makeRow({mend, nullptr}))}, {}, 2), 1);
    return widgetOf(row);
}

} // namespace bazilion::graph
