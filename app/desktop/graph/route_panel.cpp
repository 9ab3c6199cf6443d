#include "app/desktop/graph/route_panel.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/strings.h"

namespace bazilion::graph {

RoutePanel::RoutePanel(Model& model, Store& store)
    : Section("route", tr("Check a route")), m_model(model), m_store(store), m_source(new Select("routeSource")),
      m_target(new Select("routeTarget")), m_result(makeColumn({})) {
    m_source->setAccessibleName(tr("From"));
    m_target->setAccessibleName(tr("To"));
    column()->addLayout(makeRow({m_source, new IconLabel("arrow-right", "textMuted", 12), m_target}, {}, 6));
    auto* result = widgetOf(m_result, "card");
    result->setObjectName("routeResult");
    column()->addWidget(result);
    for (auto* select : {m_source, m_target}) {
        select->view()->setMinimumWidth(220);
        connect(select, &QComboBox::activated, this, [this] { check(true); });
    }
    connect(&model, &Model::changed, this, &RoutePanel::refresh);
}

void RoutePanel::refresh() {
    if (!m_model.isLoaded()) {
        return;
    }
    std::vector<std::pair<Node, QString>> ends;
    for (const auto& node : m_model.nodes()) {
        ends.emplace_back(node, m_model.nameOf(node));
    }
    std::ranges::move(m_store.strangers(), std::back_inserter(ends));
    m_ends.clear();
    for (int fallback = 0; auto* select : {m_source, m_target}) {
        const auto chosen = select->value();
        select->clear();
        for (const auto& [node, name] : ends) {
            const auto value = toQString(node.id.value_or(std::string(nameOf(node.kind))));
            select->addItem(name, value);
            m_ends[value] = node;
        }
        select->setCurrentIndex(select->findData(chosen) >= 0 ? select->findData(chosen) : fallback);
        ++fallback;
    }
    setVisible(!m_model.members().empty());
    check(false);
}

void RoutePanel::check(bool picked) {
    const Ends route{m_ends.at(m_source->value()), m_ends.at(m_target->value())};
    m_store.evaluate(m_model, route, [this, picked, serial = ++m_lastCheck](const Result<Decision>& decision) {
        if (serial != m_lastCheck) {
            return;
        }
        showDecision(decision);
        if (picked && decision) {
            std::set<Ends> edges;
            for (const auto& edge : decision->edges) {
                edges.emplace(edge.source.node, edge.target.node);
            }
            emit traced(edges);
        }
    });
}

void RoutePanel::showDecision(const Result<Decision>& decision) {
    clearLayout(m_result);
    const auto addReason = [this](const std::string& text) {
        m_result->addWidget(widgetOf(makeRow({makeLabel(serviceText(text), "caption")}, {12, 8, 12, 8})));
    };
    if (!decision) {
        addReason(decision.error().message);
        return;
    }
    const auto verdict = decision->decision;
    auto* icon = verdict == Verdict::Allow  ? new IconLabel("circle-check", "success", 14)
                 : verdict == Verdict::Deny ? new IconLabel("ban", "danger", 14)
                                            : new IconLabel("hand", "warning", 14);
    const auto words = verdict == Verdict::ApprovalRequired ? tr("Held for approval") : Words::verdict(verdict);
    m_result->addWidget(widgetOf(makeRow({icon, makeElided(words, "strong"), nullptr}, {12, 7, 12, 7}), "header"));
    if (decision->edges.empty()) {
        addReason(decision->reason);
        return;
    }
    auto* rows = makeColumn({}, {12, 8, 12, 8}, 6);
    for (const auto& edge : decision->edges) {
        const auto label = tr("%1 → %2").arg(AttentionWording::nameOf(edge.source, edge.teamId),
                                             AttentionWording::nameOf(edge.target, edge.teamId));
        auto* posture = !edge.posture                    ? makeWord(tr("No edge"), "dangerCaption")
                        : edge.posture == Posture::Allow ? makeWord(tr("Allow"))
                                                         : makeWord(tr("Approval"), "warningCaption");
        auto* team = makeElided(decision->edges.size() > 1 ? toQString(edge.teamId) : QString(), "caption");
        rows->addLayout(makeRow({makeElided(label, "badgeCaption"), team, nullptr, posture}, {}, 6));
    }
    if (verdict != Verdict::Allow && !m_store.isEnforced()) {
        rows->addWidget(makeLabel(tr("That holds once enforcement is on. Until then it passes."), "warningCaption"));
    }
    m_result->addWidget(widgetOf(rows));
}

} // namespace bazilion::graph
