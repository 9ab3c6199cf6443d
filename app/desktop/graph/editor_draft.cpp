#include "app/desktop/graph/difference_list.h"
#include "app/desktop/graph/editor.h"
#include "app/desktop/graph/history_panel.h"
#include "app/desktop/graph/merge.h"
#include "app/desktop/graph/sheet.h"

#include <nlohmann/json.hpp>

namespace bazilion::graph {
namespace {

/// A draft as it waits in the preferences for the app's next start.
struct KeptDraft {
    std::int64_t revision = 0;
    Design base;
    Design draft;
    std::vector<NodePosition> positions;

    static constexpr auto fields() {
        return std::tuple{field("revision", &KeptDraft::revision), field("base", &KeptDraft::base),
                          field("draft", &KeptDraft::draft), field("positions", &KeptDraft::positions)};
    }
};

} // namespace

void Editor::recallDraft() {
    const auto text = parseJson(m_session.preferences.draft(m_store->draftKey()).toStdString());
    if (const auto kept = fromJson<KeptDraft>(text.value_or(Json()))) {
        m_model.reset({kept->revision, kept->base, toPlaces(kept->positions)});
        m_model.change(kept->draft);
    }
}

void Editor::rememberDraft() {
    QString text;
    if (m_model.isDirty()) {
        const auto& base = m_model.base();
        text = toQString(
            toText(toJson(KeptDraft{base.revision, base.design, m_model.design(), toPositions(m_model.places())})));
    }
    if (text != m_session.preferences.draft(m_store->draftKey())) {
        m_session.preferences.setDraft(m_store->draftKey(), text);
    }
}

void Editor::abandon() {
    m_model.reset(Snapshot(m_model.base()));
}

void Editor::reload(std::function<void()> then) {
    m_store->read({}, [this, serial = ++m_lastRead, then = std::move(then)](const Result<Snapshot>& stored) {
        if (stored && (serial == m_lastRead || stored->revision > m_model.present().revision)) {
            m_model.receive(*stored);
            if (std::exchange(m_readFailed, false)) {
                m_notice->dismiss();
            }
            if (!m_placesAreStored) {
                storePlaces();
            }
            if (m_view == View::Past) {
                m_history->reload();
            }
        } else if (!stored && !m_model.isLoaded()) {
            m_waiting->say("circle-alert", tr("The graph cannot be read"), messageOf(stored.error()));
            m_waiting->offer(tr("Try again"), [this] { reload(); });
        } else if (!stored && m_session.connection.isConnected()) {
            m_notice->say(Tone::Danger, messageOf(stored.error()));
            m_notice->offer(tr("Try again"), [this] { reload(); });
            m_readFailed = true;
        }
        if (then) {
            then();
        }
    });
}

void Editor::storePlaces() {
    // Slots that exist only in the draft get their places when it is saved.
    const auto& stored = m_model.present().design.roster;
    auto places = m_model.places();
    std::erase_if(places, [&](const auto& place) {
        return place.first.id && std::ranges::count(stored, *place.first.id, &Slot::id) == 0;
    });
    rememberDraft();
    m_placesAreStored = true;
    m_store->storePlaces(places, [this](const Result<Empty>& result) {
        m_placesAreStored = result.has_value();
        if (!result && m_session.connection.isConnected()) {
            m_notice->say(Tone::Warning, tr("The positions were not stored. %1").arg(messageOf(result.error())));
            m_notice->offer(tr("Try again"), [this] {
                m_notice->dismiss();
                storePlaces();
            });
        }
    });
}

void Editor::review() {
    if (m_model.newer()) {
        reviewConflict();
        return;
    }
    if (!m_model.isDirty()) {
        return;
    }
    const auto next = m_model.base().revision + 1;
    auto* sheet = new Sheet(this, tr("Save as revision %1").arg(next),
                            m_model.isTemplate() ? tr("Teams that were spawned from it stay as they are.")
                                                 : tr("It applies at once, also to mail that is still unread."));
    sheet->setAction(tr("Save"), [this, sheet] { save(*sheet); });
    emit reviewing(*sheet);
    sheet->form()->add(makeDifferenceList("differences", m_model.differences(m_model.base().design, m_model.design())));
}

void Editor::save(Sheet& sheet) {
    sheet.wait();
    m_store->save(m_model, [this, sheet = QPointer(&sheet)](const Result<Snapshot>& stored) {
        if (stored) {
            ++m_lastRead;
            m_model.reset(*stored);
            storePlaces();
            if (sheet) {
                sheet->dismiss();
            }
            emit saved();
            reload();
            return;
        }
        reload([this, sheet, error = stored.error()] {
            if (sheet && error.code == ErrorCode::Conflict && m_model.newer()) {
                reviewConflict();
            } else if (sheet) {
                sheet->fail(error);
            }
        });
    });
}

void Editor::reviewConflict() {
    const auto newer = *m_model.newer();
    const auto& base = m_model.base();
    auto* sheet = new Sheet(this, tr("Revision %1 was saved elsewhere").arg(newer.revision),
                            tr("Your draft is kept. Applying it makes its edits over revision %1, and saves nothing "
                               "yet. Where both changed the same thing, your draft counts.")
                                .arg(newer.revision));
    sheet->form()->add(makeLabel(tr("What changed since revision %1").arg(base.revision), "heading"));
    sheet->form()->add(makeDifferenceList("theirDifferences", m_model.differences(base.design, newer.design)));
    sheet->form()->add(makeLabel(tr("What your draft would then change"), "heading"));
    sheet->form()->add(makeDifferenceList(
        "differences", m_model.differences(newer.design, merged(base.design, m_model.design(), newer.design))));
    sheet->setAction(tr("Apply the draft"), [this, sheet, reviewed = newer.revision] {
        if (m_model.newer() && m_model.present().revision != reviewed) {
            reviewConflict();
            return;
        }
        sheet->dismiss();
        m_model.applyOverNewer();
    });
}

void Editor::reviewRestore() {
    const auto present = m_model.present();
    auto text = tr("It comes back as revision %1, and the history stays.").arg(present.revision + 1);
    if (!m_model.isTemplate()) {
        text += ' ' + tr("Edges of Agents that have left the Team are left out.");
    }
    auto restored = m_past.design();
    std::erase_if(restored.edges, [&](const Edge& edge) {
        const auto hasLeft = [&](const Node& node) {
            return node.kind == NodeKind::Agent && std::ranges::count(present.design.roster, *node.id, &Slot::id) == 0;
        };
        return hasLeft(edge.source()) || hasLeft(edge.target());
    });
    auto* sheet = new Sheet(this, tr("Restore revision %1").arg(m_pastRevision), text);
    sheet->form()->add(makeDifferenceList("differences", m_model.differences(present.design, restored)));
    sheet->setAction(tr("Restore"), [this, sheet, revision = m_pastRevision, expected = present.revision] {
        sheet->wait();
        m_store->restore(revision, expected, [this, sheet = QPointer(sheet)](const Result<Snapshot>& stored) {
            if (sheet && stored) {
                sheet->dismiss();
                showView(View::Graph);
            } else if (sheet) {
                sheet->fail(stored.error());
            }
            reload();
        });
    });
}

} // namespace bazilion::graph
