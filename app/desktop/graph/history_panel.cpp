#include "app/desktop/graph/history_panel.h"

#include "app/desktop/graph/difference_list.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/when.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion::graph {

HistoryPanel::HistoryPanel(const Model& present, Model& past, Store& store)
    : m_present(present), m_past(past), m_store(store), m_list(new EntryList("revisions", tr("Revisions"), false)),
      m_against(new Select("compareWith")), m_differences(makeColumn({}, {16, 0, 16, 16})) {
    auto* close = makeIconButton("closeHistory", "x", tr("Close the history"));
    auto* bar = widgetOf(makeRow({makeWord(tr("History"), "heading"), nullptr, close}, {16, 0, 12, 0}), "header");
    bar->setFixedHeight(Theme::pixels("headerHeight"));
    auto* revisions = widgetOf(makeColumn({m_list}, {8, 8, 8, 8}), "header");
    revisions->setMaximumHeight(242);
    auto* against = widgetOf(makeColumn({Form::labelled(tr("Compare with"), m_against)}, {16, 12, 16, 14}));
    against->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* differences = new Scroller(widgetOf(makeColumn({widgetOf(m_differences), nullptr})));
    differences->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* column = makeColumn({bar, revisions, against});
    column->addWidget(differences, 1);
    setLayout(column);
    setFocusProxy(m_list);
    connect(close, &QPushButton::clicked, this, &HistoryPanel::closed);
    connect(m_list, &EntryList::chosen, this, &HistoryPanel::choose);
    connect(m_against, &QComboBox::activated, this, &HistoryPanel::fetch);
}

void HistoryPanel::reload() {
    m_store.readHistory([this](const Result<Items<Revision>>& revisions) {
        if (revisions) {
            list(revisions->items);
        } else {
            complain(revisions.error());
        }
    });
}

QString HistoryPanel::titleOf(const Revision& revision) {
    const auto detail = toQString(revision.detail);
    switch (revision.cause) {
    case RevisionCause::Created: return detail.isEmpty() ? tr("Created") : tr("Created from %1").arg(detail);
    case RevisionCause::Saved: return tr("Edited");
    case RevisionCause::Restored: return tr("Restored revision %1").arg(detail);
    case RevisionCause::Imported: return tr("Imported");
    case RevisionCause::Spawned: return tr("Spawned %1").arg(detail);
    case RevisionCause::TemplateSpawned: return tr("Spawned from %1").arg(detail);
    case RevisionCause::MovedIn: return tr("%1 moved in").arg(detail);
    case RevisionCause::MovedOut: return tr("%1 moved out").arg(detail);
    case RevisionCause::Deleted: return tr("Deleted %1").arg(detail);
    }
    return {};
}

QString HistoryPanel::titleOf(std::span<const Difference> differences) {
    if (differences.size() != 1) {
        return Words::tally(differences);
    }
    const auto& only = differences.front();
    return (!only.before ? tr("Added %1") : !only.after ? tr("Removed %1") : tr("Changed %1")).arg(Words::label(only));
}

void HistoryPanel::describe(const Revision& revision) {
    m_store.readChanges(revision.revision, [this, revision](const Result<Items<Difference>>& changes) {
        auto entries = m_list->entries();
        const auto entry = std::ranges::find(entries, QString::number(revision.revision), &Entry::key);
        if (changes && entry != entries.end()) {
            entry->title = m_titles[{revision.time, revision.revision}] = titleOf(changes->items);
            m_list->setEntries(std::move(entries));
        }
    });
}

void HistoryPanel::list(const std::vector<Revision>& revisions) {
    const bool isNew = revisions.size() != m_list->entries().size();
    std::vector<Entry> entries;
    for (const auto& revision : revisions) {
        const auto number = QString::number(revision.revision);
        const auto known = m_titles.find({revision.time, revision.revision});
        if (known == m_titles.end() && revision.cause == RevisionCause::Saved && entries.size() < 50) {
            describe(revision);
        }
        entries.push_back({number,
                           number,
                           {},
                           known != m_titles.end() ? known->second : titleOf(revision),
                           When::clock(revision.time),
                           entries.empty() ? tr("Current") : QString(),
                           "success"});
    }
    m_list->setEntries(std::move(entries));
    if (isNew && !revisions.empty()) {
        choose(m_list->entries().front().key);
    } else {
        fetch();
    }
}

void HistoryPanel::choose(const QString& revision) {
    m_chosen = revision;
    m_list->setCurrentKey(revision);
    m_against->clear();
    m_against->addItem(tr("Nothing"), QString());
    for (const auto& entry : m_list->entries()) {
        if (entry.key != revision) {
            m_against->addItem(entry.mark.isEmpty() ? tr("Revision %1").arg(entry.key)
                                                    : tr("Revision %1 (current)").arg(entry.key),
                               entry.key);
        }
    }
    m_against->setCurrentIndex(std::max(m_against->findData(QString::number(revision.toLongLong() - 1)), 0));
    fetch();
}

void HistoryPanel::fetch() {
    const auto read = [this, serial = ++m_lastFetch](const QString& revision,
                                                     std::function<void(const Snapshot&)> then) {
        m_store.read(revision.toLongLong(), [this, serial, then = std::move(then)](const Result<Snapshot>& snapshot) {
            if (serial == m_lastFetch && snapshot) {
                then(*snapshot);
            } else if (serial == m_lastFetch) {
                complain(snapshot.error());
            }
        });
    };
    read(m_chosen, [this, read](const Snapshot& chosen) {
        if (m_against->value().isEmpty()) {
            display(chosen, nullptr);
        } else {
            read(m_against->value(), [this, chosen](const Snapshot& other) { display(chosen, &other); });
        }
    });
}

void HistoryPanel::display(const Snapshot& chosen, const Snapshot* other) {
    m_past.move(m_present.places());
    m_past.reset(other != nullptr ? *other : chosen, chosen.design);
    clearLayout(m_differences);
    if (other != nullptr) {
        m_differences->addWidget(makeDifferenceList("comparison", m_past.differences(other->design, chosen.design)));
    }
    emit shown(chosen.revision);
}

void HistoryPanel::complain(const Error& error) {
    clearLayout(m_differences);
    auto* notice = new Notice("historyNotice");
    m_differences->addWidget(notice);
    notice->say(Tone::Danger, messageOf(error));
    notice->offer(tr("Try again"), [this] { reload(); });
}

} // namespace bazilion::graph
