#include "app/desktop/graph/selection_panel.h"

#include "app/desktop/graph/words.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/form.h"

namespace bazilion::graph {

SelectionPanel::SelectionPanel(Model& model)
    : m_model(model), m_title(makeElided({}, "heading")), m_edit(makeWord({}, "accentPill")),
      m_remove(makeIconButton("removeSelected", "trash-2", tr("Remove"))),
      m_posture(makeSegments({{"allow", Words::posture(Posture::Allow)},
                              {"approvalRequired", Words::posture(Posture::ApprovalRequired), "hand"}})),
      m_meaning(makeLabel({}, "caption")), m_reverse(makeLink("reverseEdge", {})),
      m_connectAll(makeButton("connectAll", tr("Connect them all"), "compact")), m_connectTo(new Select("connectTo")) {
    setObjectName("selection");
    setLook(this, "header");
    m_connectTo->setPlaceholderText(tr("Choose a recipient"));
    m_node = widgetOf(makeColumn({Form::labelled(tr("Add an edge to"), m_connectTo)}, {}, 14));
    auto* bar = widgetOf(makeRow({m_title, m_edit, nullptr, m_remove}, {16, 0, 12, 0}), "header");
    bar->setFixedHeight(Theme::pixels("headerHeight"));
    auto* column = makeColumn({bar});
    column->addLayout(makeColumn({m_posture, m_meaning, m_reverse, m_connectAll, m_node}, {16, 14, 16, 14}, 8));
    setLayout(column);

    connect(m_remove, &QPushButton::clicked, &model, &Model::removeSelected);
    connect(m_posture, &SegmentBar::chosen, this,
            [this](int index) { m_model.setEdges(m_model.selection().edges, static_cast<Posture>(index)); });
    connect(m_reverse, &QPushButton::clicked, this, [this] {
        const auto [source, target] = *m_model.selection().edges.begin();
        const Ends back{target, source};
        m_model.setEdges({back}, m_model.postureOf(back).value_or(Posture::Allow));
        m_model.select({.edges = {back}});
    });
    connect(m_connectAll, &QPushButton::clicked, this, &SelectionPanel::connectSelected);
    connect(m_connectTo, &QComboBox::activated, this, [this] {
        const Ends ends{*m_model.selection().nodes.begin(), m_model.nodes().at(m_connectTo->value().toInt())};
        m_model.setEdges({ends}, Posture::Allow);
        m_model.select({.edges = {ends}});
    });
    connect(&model, &Model::changed, this, &SelectionPanel::refresh);
    connect(&model, &Model::selectionChanged, this, &SelectionPanel::refresh);
}

void SelectionPanel::addToNode(QWidget* widget) {
    static_cast<QBoxLayout*>(m_node->layout())->insertWidget(0, widget);
}

void SelectionPanel::refresh() {
    const auto& [nodes, edges] = m_model.selection();
    const bool oneEdge = nodes.empty() && edges.size() == 1;
    const bool oneNode = nodes.size() == 1 && edges.empty();
    const auto edit = oneEdge ? m_model.editOf(*edges.begin()) : oneNode ? m_model.editOf(*nodes.begin()) : Edit::None;
    m_edit->setText(Words::edit(edit));
    setLook(m_edit, edit == Edit::Removed ? "dangerPill" : "accentPill");
    m_edit->setVisible(edit != Edit::None);
    m_remove->setVisible(
        std::ranges::count(nodes, NodeKind::Slot, &Node::kind) > 0 ||
        std::ranges::any_of(edges, [this](const Ends& ends) { return m_model.edges().contains(ends); }));
    m_posture->setVisible(!edges.empty());
    m_reverse->setVisible(oneEdge);
    m_connectAll->setVisible(nodes.size() > 1);
    m_node->setVisible(oneNode);
    m_meaning->setVisible(!oneNode);
    if (!edges.empty()) {
        showEdges();
    } else if (!nodes.empty()) {
        showNodes();
    } else {
        m_title->setText(tr("%n edge(s)", nullptr, static_cast<int>(m_model.edges().size())));
        m_meaning->setText(tr("Select an edge or a node to change it. Shift and a drag select several."));
    }
}

void SelectionPanel::showEdges() {
    const auto& [nodes, edges] = m_model.selection();
    const auto& first = *edges.begin();
    const auto posture = m_model.postureOf(first);
    const bool alike = std::ranges::all_of(edges, [&](const Ends& ends) { return m_model.postureOf(ends) == posture; });
    m_posture->setCurrent(alike && posture ? static_cast<int>(*posture) : -1);
    if (edges.size() + nodes.size() > 1) {
        m_title->setText(tr("%1 selected").arg(edges.size() + nodes.size()));
        m_meaning->setText(tr("A posture applies to every selected edge."));
        return;
    }
    m_title->setText(m_model.labelOf(first));
    m_meaning->setText(meaningOf(first));
    const bool hasReverse = m_model.postureOf({first.second, first.first}).has_value();
    m_reverse->setText(hasReverse ? tr("Select the opposite edge") : tr("Add the opposite edge"));
    m_reverse->setAccessibleName(m_reverse->text());
}

void SelectionPanel::showNodes() {
    const auto& selected = m_model.selection().nodes;
    if (selected.size() > 1) {
        m_title->setText(tr("%1 selected").arg(selected.size()));
        m_meaning->setText(tr("Drag one to move them all."));
        return;
    }
    const auto& source = *selected.begin();
    m_title->setText(m_model.nameOf(source));
    m_connectTo->clear();
    for (int index = 0; const auto& node : m_model.nodes()) {
        if (m_model.mayConnect({source, node}) && !m_model.postureOf({source, node})) {
            m_connectTo->addItem(m_model.nameOf(node), QString::number(index));
        }
        ++index;
    }
    m_connectTo->setCurrentIndex(-1);
    m_connectTo->parentWidget()->setVisible(m_connectTo->count() > 0);
}

QString SelectionPanel::meaningOf(const Ends& ends) const {
    const auto& [source, target] = ends;
    const auto shortName = [this](const Node& node) {
        return fontMetrics().elidedText(m_model.nameOf(node), Qt::ElideMiddle, 180);
    };
    const auto what = source.kind == NodeKind::User      ? tr("What you write to %1").arg(shortName(target))
                      : target.kind == NodeKind::User    ? tr("What %1 writes to you").arg(shortName(source))
                      : source.kind == NodeKind::Outside ? tr("Mail from other Teams to %1").arg(shortName(target))
                      : target.kind == NodeKind::Outside
                          ? tr("Mail from %1 to other Teams").arg(shortName(source))
                          : tr("Mail from %1 to %2").arg(shortName(source), shortName(target));
    const auto posture = m_model.postureOf(ends);
    return (!posture                    ? tr("%1 is blocked. Choose a posture to add the edge.")
            : posture == Posture::Allow ? tr("%1 passes at once.")
                                        : tr("%1 waits until you approve it."))
        .arg(what);
}

void SelectionPanel::connectSelected() {
    std::set<Ends> missing;
    for (const auto& source : m_model.selection().nodes) {
        for (const auto& target : m_model.selection().nodes) {
            if (!m_model.postureOf({source, target})) {
                missing.emplace(source, target);
            }
        }
    }
    m_model.setEdges(missing, Posture::Allow);
}

} // namespace bazilion::graph
