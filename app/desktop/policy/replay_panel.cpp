#include "app/desktop/policy/replay_panel.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/session/when.h"

namespace bazilion::graph {

ReplayPanel::ReplayPanel(Connection& connection, std::string teamId, const Model& model)
    : Section("replay", tr("Replay")), m_connection(connection), m_teamId(std::move(teamId)), m_model(model),
      m_list(addList(10)) {
    setLook(this, "");
    heading()->addWidget(makeWord(tr("Last 7 days")));
    connect(&model, &Model::changed, this, &ReplayPanel::refresh);
}

void ReplayPanel::say(const QString& text) {
    clearLayout(m_list);
    m_list->addWidget(makeLabel(text, "caption"));
}

void ReplayPanel::refresh() {
    const int serial = ++m_lastReplay;
    m_summary.clear();
    setVisible(!m_model.members().empty());
    if (!m_model.isDirty()) {
        say(tr("Change an edge to see which attempts would have been decided differently."));
        return;
    }
    m_connection.call(rpc::policyReplay, {m_teamId, m_model.design().edges}, this,
                      [this, serial](const Result<Replay>& replay) {
                          if (serial == m_lastReplay && replay) {
                              display(*replay);
                          } else if (serial == m_lastReplay) {
                              say(messageOf(replay.error()));
                          }
                      });
}

void ReplayPanel::display(const Replay& replay) {
    std::int64_t different = 0;
    for (const auto& route : replay.changes) {
        different += route.count;
    }
    m_summary = replay.attempts == 0 ? tr("There was no attempt in the last 7 days to decide again.")
                                     : tr("This draft decides %1 of %n attempt(s) differently.", nullptr,
                                          static_cast<int>(replay.attempts))
                                           .arg(different);
    clearLayout(m_list);
    m_list->addWidget(makeLabel(m_summary, "secondary"));
    constexpr int mostRoutes = 40;
    for (const auto& route : replay.changes | std::views::take(mostRoutes)) {
        const auto label = tr("%1 → %2").arg(AttentionWording::nameOf(route.source, m_teamId),
                                             AttentionWording::nameOf(route.target, m_teamId));
        auto* rows = makeColumn({}, {}, 2);
        rows->addLayout(makeRow({makeElided(label), nullptr, makeWord(tr("%1×").arg(route.count))}));
        rows->addLayout(makeRow({makeElided(When::clock(route.lastTime), "caption"), nullptr,
                                 makeWord(Words::verdict(route.before), "badgeCaption"),
                                 new IconLabel("arrow-right", "textMuted", 12),
                                 makeWord(Words::verdict(route.after), captionLookOf(route.after))},
                                {}, 6));
        m_list->addWidget(widgetOf(rows));
    }
    if (const auto more = static_cast<int>(replay.changes.size()) - mostRoutes; more > 0) {
        m_list->addWidget(makeLabel(tr("And %1 more.").arg(more), "caption"));
    }
    emit replayed();
}

} // namespace bazilion::graph
