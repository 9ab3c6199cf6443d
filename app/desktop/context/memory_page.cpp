#include "app/desktop/context/memory_page.h"

#include "app/desktop/documents/file_shelf.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {
namespace {

class MemoryShelf : public FileShelf {
    Q_DECLARE_TR_FUNCTIONS(MemoryShelf)

public:
    MemoryShelf(Session& shared, const std::string& teamId)
        : FileShelf(shared, tr("Notes"), "memory:" + teamId + '/', maxNoteBytes), m_teamId(teamId),
          m_query(makeLineEdit("memorySearch", tr("Search the notes"))) {
        m_query->setAccessibleName(tr("Search the notes"));
        m_query->addAction(themedIcon("search", "textMuted"), QLineEdit::LeadingPosition);
        setListBar(m_query);
        m_typing.setSingleShot(true);
        m_typing.setInterval(120);
        connect(m_query, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        connect(m_query, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
        connect(&m_typing, &QTimer::timeout, this, &MemoryShelf::list);
    }

private:
    static constexpr std::size_t mostListed = 500;

    void list() override {
        if (const auto query = unlessBlank(m_query->text())) {
            ask(rpc::memorySearch, {m_teamId, *query, 50}, &MemoryShelf::showHits);
        } else {
            ask(rpc::memoryList, {m_teamId}, &MemoryShelf::showNotes);
        }
    }

    template <class Params, class Item>
    void ask(const Method<Params, Items<Item>>& method, const std::type_identity_t<Params>& params,
             void (MemoryShelf::*present)(std::vector<Item>&)) {
        session.connection.call(method, params, this, [this, present](Result<Items<Item>> reply) {
            if (reply) {
                (this->*present)(reply->items);
                return;
            }
            showFailure(tr("The memory could not be read"), reply.error(), [this] {
                m_query->clear();
                load();
            });
        });
    }

    void showNotes(std::vector<Note>& notes) {
        std::ranges::stable_sort(notes, std::greater(), &Note::updatedAt);
        std::vector<Summary> entries;
        for (const auto& note : notes | std::views::take(mostListed)) {
            entries.push_back(summaryOf(fileOf(note)));
        }
        if (notes.size() > mostListed) {
            entries.push_back(
                {.title = tr("Older notes, found by search"), .age = QString::number(notes.size() - mostListed)});
        }
        placeholder()->say("book-open", tr("No notes yet"),
                           tr("Agents keep decisions and findings here for later turns."));
        placeholder()->offer(tr("Write a note"), [this] { askForName(); });
        showFiles(std::move(entries), false);
    }

    void showHits(std::vector<MemoryHit>& hits) {
        std::vector<Summary> entries;
        entries.reserve(hits.size());
        for (auto& hit : hits) {
            const auto key = toQString(hit.key);
            entries.push_back({.key = key, .icon = "text-search", .title = key, .text = fromMatch(hit.snippet)});
        }
        placeholder()->say("search", tr("No note matches"), tr("Try fewer words, or other ones."));
        showFiles(std::move(entries), true);
    }

    /// A row has room for a few words, so it starts shortly before the first one that was searched for.
    QString fromMatch(const std::string& snippet) const {
        const auto text = toQString(snippet).simplified();
        for (const auto& word : m_query->text().split(' ', Qt::SkipEmptyParts)) {
            if (const auto at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0) {
                constexpr qsizetype lead = 10;
                return at <= lead ? text : "…" + text.mid(at - lead).mid(text.mid(at - lead, lead).indexOf(' ') + 1);
            }
        }
        return toQString(snippet).simplified();
    }

    ShelfFile fileOf(const Note& note) const {
        const bool traceable =
            note.authorId && note.conversationId && session.directory.agent(*note.authorId) != nullptr;
        return {toQString(note.key),
                note.bytes,
                note.updatedAt,
                {note.content.value_or(""), note.etag.value_or(""), note.author},
                traceable ? agentRoute(*note.authorId) + "/inspect/" + toQString(*note.conversationId) : QString()};
    }

    void read(const std::string& name, Answer<ShelfFile> done) override {
        session.connection.call(rpc::memoryRead, {m_teamId, name}, this, [this, done](const Result<Note>& note) {
            done(note ? Result<ShelfFile>(fileOf(*note)) : std::unexpected(note.error()));
        });
    }

    void write(const std::string& name, const StoredText& text, Answer<ShelfFile> done) override {
        session.connection.call(rpc::memoryWrite, {m_teamId, name, text.content, text.etag}, this,
                                [this, done](const Result<Note>& note) {
                                    done(note ? Result<ShelfFile>(fileOf(*note)) : std::unexpected(note.error()));
                                });
    }

    void remove(const std::string& name, Answer<Empty> done) override {
        session.connection.call(rpc::memoryRemove, {m_teamId, name}, this, std::move(done));
    }

    std::string m_teamId;
    QLineEdit* m_query;
    QTimer m_typing;
};

} // namespace

MemoryPage::MemoryPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "memory"), m_place(new ElidedLabel("caption")),
      m_exclude(makeButton("excludeMemory", tr("Keep it out of git commits"), "link")) {
    auto* shelf = new MemoryShelf(session, teamId);
    auto* footer = widgetOf(
        makeRow({new IconLabel("folder", "textMuted", 14), m_place, nullptr, m_exclude}, {16, 0, 16, 0}), "footer");
    footer->setObjectName("memoryPlace");
    footer->setFixedHeight(41);
    auto* body = makeColumn({shelf, footer});
    body->setStretchFactor(shelf, 1);
    m_exclude->hide();
    m_exclude->setToolTip(tr("Adds the folder to the project's .git/info/exclude, which only this computer reads."));
    addBanner(notice());
    setBody(widgetOf(body));
    setFocusProxy(shelf);
    new Reloader(this, session.connection, Resource::Memory, teamId, [this, shelf] {
        shelf->load();
        loadStatus();
    });
    connect(m_exclude, &QPushButton::clicked, this, [this, teamId] {
        save(rpc::memoryExclude, {teamId}, [this](const MemoryStatus& status) { showStatus(status); });
    });
}

void MemoryPage::loadStatus() {
    session().connection.call(rpc::memoryStatus, {teamId()}, this, [this](const Result<MemoryStatus>& status) {
        if (status) {
            showStatus(*status);
        }
    });
}

void MemoryPage::showStatus(const MemoryStatus& status) {
    const auto place = status.relocated ? tr("In .team-memory/, since the project has a memory/ of its own")
                                        : tr("In %1").arg(shortPath(status.folder));
    m_place->setText(status.excluded ? tr("%1, kept out of git commits").arg(place) : place);
    m_exclude->setVisible(status.inGitProject && !status.excluded);
}

} // namespace bazilion
