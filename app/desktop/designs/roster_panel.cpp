#include "app/desktop/designs/roster_panel.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/graph/canvas.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

namespace bazilion::graph {
namespace {

bool isUnder(const QWidget* widget, const QPoint& global) {
    return widget->isVisible() && widget->rect().contains(widget->mapFromGlobal(global));
}

} // namespace

std::vector<Profile> allProfiles(const Directory& directory) {
    auto profiles = directory.profiles();
    std::ranges::copy(directory.builtInProfiles(), std::back_inserter(profiles));
    return profiles;
}

RosterPanel::RosterPanel(const Directory& directory, Editor& editor)
    : m_directory(directory), m_editor(editor), m_model(editor.model()), m_count(makeWord({})),
      m_roster(new EntryList("roster", tr("Roster"), true)),
      m_dropZone(makeLabel(tr("Drop an Agent template here"), "dropZone")),
      m_filter(makeLineEdit("profileFilter", tr("Filter"))),
      m_profiles(new EntryList("profiles", tr("Agent templates"), true)),
      m_noMatch(makeLabel(tr("No Agent template matches."), "caption")) {
    m_roster->setAccessibleDescription(tr("Alt and the arrow keys move a slot, and Delete removes it."));
    m_profiles->setAccessibleDescription(tr("Enter adds one to the roster."));
    m_filter->setAccessibleName(tr("Filter the Agent templates"));
    m_filter->addAction(themedIcon("search", "textMuted"), QLineEdit::LeadingPosition);
    m_dropZone->setObjectName("dropZone");
    m_dropZone->setAlignment(Qt::AlignCenter);
    m_dropZone->setWordWrap(false);
    m_dropZone->setFixedHeight(36);
    m_noMatch->setContentsMargins(8, 4, 8, 0);
    m_profiles->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_profiles->setMinimumHeight(64);
    auto* adding = makeIconButton("addSlot", "plus", tr("Add a slot"));
    auto* bar =
        widgetOf(makeRow({makeWord(tr("Roster"), "heading"), m_count, nullptr, adding}, {16, 0, 12, 0}), "header");

    bar->setFixedHeight(Theme::pixels("headerHeight"));
    auto* palette = makeColumn({}, {8, 10, 8, 4}, 4);
    palette->addLayout(makeColumn({makeWord(tr("Agent templates"), "heading"), m_filter}, {8, 0, 8, 0}, 8));
    palette->addWidget(m_noMatch);
    palette->addWidget(m_profiles, 1);
    auto* column = makeColumn({bar, widgetOf(makeColumn({m_roster, m_dropZone}, {8, 8, 8, 8}, 4), "header")});
    column->addLayout(palette, 1);
    setLayout(column);

    attachMenu(adding, [this](QMenu& menu) {
        for (const auto& profile : allProfiles(m_directory)) {
            menu.addAction(withoutMnemonics(shownName(profile).left(60)), this,
                           [this, id = toQString(profile.id)] { add(id, maxSlots); });
        }
    });
    connect(m_roster, &EntryList::chosen, this,
            [this](const QString& id) { m_model.select({.nodes = {Node::slot(id.toStdString())}}); });
    connect(m_roster, &EntryList::opened, &editor, &Editor::showDetails);
    connect(m_roster, &EntryList::dropped, this, [this](const QString& id, const QPoint& global) {
        if (isOverRoster(global)) {
            moveSlot(id.toStdString(), m_roster->gapAt(global));
        }
    });
    connect(m_profiles, &EntryList::opened, this, [this](const QString& id) { add(id, maxSlots); });
    connect(m_profiles, &EntryList::dropped, this, &RosterPanel::dropProfile);
    for (auto* list : {m_roster, m_profiles}) {
        connect(list, &EntryList::dragged, this, &RosterPanel::showDropPlace);
        connect(list, &EntryList::dragEnded, this, [this] {
            m_roster->showGap(-1);
            setLook(m_dropZone, "dropZone");
        });
    }
    connect(m_filter, &QLineEdit::textChanged, this, &RosterPanel::showProfiles);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        if (!m_profiles->entries().empty() && !m_filter->text().isEmpty()) {
            add(m_profiles->entries().front().key, maxSlots);
        }
    });
    connect(&directory, &Directory::profilesChanged, this, &RosterPanel::showProfiles);
    connect(&directory, &Directory::profilesChanged, this, &RosterPanel::showRoster);
    connect(&m_model, &Model::changed, this, &RosterPanel::showRoster);
    connect(&m_model, &Model::selectionChanged, this, &RosterPanel::showSelection);
    showProfiles();
}

void RosterPanel::showRoster() {
    std::vector<Entry> entries;
    for (const auto& slot : m_model.design().roster) {
        const auto* profile = m_directory.profile(slot.profileId);
        const int overrides = (slot.modelOverride ? 1 : 0) + (slot.reasoningLevel ? 1 : 0);
        auto& entry = entries.emplace_back(Entry{toQString(slot.id), QString::number(entries.size() + 1),
                                                 iconOfProfile(slot.profileId), toQString(slot.name()),
                                                 profile != nullptr ? shownName(*profile) : toQString(slot.profileId)});
        if (profile == nullptr) {
            entry.mark = tr("Missing");
            entry.markRole = "danger";
        } else if (overrides > 0) {
            entry.mark = tr("%n override(s)", nullptr, overrides);
        }
    }
    m_count->setText(tr("%n slot(s)", nullptr, static_cast<int>(entries.size())));
    m_roster->setVisible(!entries.empty());
    m_roster->setEntries(std::move(entries));
    showSelection();
}

void RosterPanel::showSelection() {
    const auto& nodes = m_model.selection().nodes;
    m_roster->setCurrentKey(nodes.size() == 1 ? toQString(nodes.begin()->id.value_or("")) : QString());
}

void RosterPanel::showProfiles() {
    std::vector<Entry> entries;
    for (const auto& profile : allProfiles(m_directory)) {
        if ((shownName(profile) + ' ' + toQString(profile.id))
                .contains(m_filter->text().trimmed(), Qt::CaseInsensitive)) {
            entries.push_back(
                {.key = toQString(profile.id), .icon = iconOfProfile(profile.id), .title = shownName(profile)});
        }
    }
    m_noMatch->setVisible(entries.empty());
    m_profiles->setEntries(std::move(entries));
}

bool RosterPanel::isOverRoster(const QPoint& global) const {
    return isUnder(m_dropZone->parentWidget(), global);
}

void RosterPanel::showDropPlace(const QPoint& global) {
    m_roster->showGap(isOverRoster(global) ? m_roster->gapAt(global) : -1);
    setLook(m_dropZone, isUnder(m_dropZone, global) ? "activeDropZone" : "dropZone");
}

void RosterPanel::dropProfile(const QString& profileId, const QPoint& global) {
    auto& canvas = m_editor.canvas();
    if (isUnder(m_dropZone, global)) {
        add(profileId, maxSlots);
    } else if (isOverRoster(global)) {
        add(profileId, static_cast<std::size_t>(m_roster->gapAt(global)));
    } else if (isUnder(&canvas, global)) {
        canvas.holdView();
        add(profileId, maxSlots, canvas.toScene(canvas.mapFromGlobal(global)).toPoint());
    }
}

void RosterPanel::add(const QString& profileId, std::size_t index, const std::optional<QPointF>& place) {
    if (m_model.design().roster.size() < maxSlots) {
        m_model.addSlot(profileId.toStdString(), index, place);
        return;
    }
    m_editor.notice()->report(Tone::Danger, tr("A roster holds at most %1 slots. Remove one first.").arg(maxSlots));
}

void RosterPanel::moveSlot(const std::string& slotId, std::ptrdiff_t gap) {
    auto design = m_model.design();
    auto& roster = design.roster;
    const auto slot = std::ranges::find(roster, slotId, &Slot::id);
    const auto place = roster.begin() + std::clamp<std::ptrdiff_t>(gap, 0, std::ssize(roster));
    if (slot < place) {
        std::rotate(slot, slot + 1, place);
    } else if (slot != roster.end()) {
        std::rotate(place, slot, slot + 1);
    }
    m_model.change(design);
}

void RosterPanel::keyPressEvent(QKeyEvent* event) {
    const int row = m_roster->hasFocus() ? m_roster->currentRow() : -1;
    const int key = event->key();
    const bool moves = event->modifiers().testFlag(Qt::AltModifier) && (key == Qt::Key_Up || key == Qt::Key_Down);
    if (row < 0 || (!moves && key != Qt::Key_Delete)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto id = m_roster->entries().at(row).key.toStdString();
    m_model.select({.nodes = {Node::slot(id)}});
    if (moves) {
        moveSlot(id, key == Qt::Key_Up ? row - 1 : row + 2);
    } else {
        m_model.removeSelected();
    }
}

} // namespace bazilion::graph
