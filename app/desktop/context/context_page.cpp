#include "app/desktop/context/context_page.h"

#include "app/desktop/documents/shared_text_editor.h"
#include "app/desktop/documents/text_view.h"
#include "app/desktop/session/when.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {
namespace {

constexpr auto currentVersionKey = "current";

StoredText storedTextOf(const UserMd& version) {
    return {version.content, version.etag, version.author};
}

} // namespace

ContextPage::ContextPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "context"), m_panes(new ListDetail(session.connection, "version", tr("Versions"))),
      m_versionTitle(new ElidedLabel("heading")), m_versionText(new TextView("versionText", tr("That version"))),
      m_sides(new QStackedWidget) {
    m_editor = new SharedTextEditor(
        session, maxUserMdBytes, [this, teamId](const StoredText& text, SharedTextEditor::Saved saved) {
            this->session().connection.call(rpc::userMdSet, {teamId, text.content, text.etag}, this,
                                            [saved = std::move(saved)](const Result<UserMd>& reply) {
                                                saved(reply ? Result<StoredText>(storedTextOf(*reply))
                                                            : std::unexpected(reply.error()));
                                            });
        });
    m_editor->open("context:" + teamId, "USER.md", tr("Who you are, what you work on, and how you like things done."));
    auto* purpose = makeElided(tr("Every Agent of this Team reads it, and can edit it."), "caption");
    auto* name = makeElided("USER.md", "heading", 100);
    auto* restore = makeButton("restore", tr("Restore"), "", "undo-2");
    restore->setToolTip(tr("Saves this text as the newest version."));
    m_sides->addWidget(widgetOf(makeColumn({ListDetail::makeBar({name, purpose, nullptr}), m_editor})));
    m_sides->addWidget(widgetOf(makeColumn({ListDetail::makeBar({m_versionTitle, nullptr, restore}), m_versionText})));
    m_panes->setDetail(m_sides);
    addBanner(notice());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::UserMd, teamId, [this] { load(); });
    connect(m_editor, &SharedTextEditor::outdated, this, &ContextPage::load);
    connect(m_editor, &SharedTextEditor::draftChanged, this, &ContextPage::listVersions);
    connect(m_panes, &ListDetail::selectionChanged, this, &ContextPage::showSelected);
    connect(m_panes, &ListDetail::enterPressed, m_editor, qOverload<>(&QWidget::setFocus));
    connect(restore, &QPushButton::clicked, this, [this, teamId] {
        if (const auto* version = selectedVersion()) {
            save(rpc::userMdSet, {teamId, version->content, m_current.etag}, [this](const UserMd&) {
                m_panes->select(currentVersionKey);
                m_editor->setFocus();
            });
        }
    });
}

void ContextPage::load() {
    auto& connection = session().connection;
    connection.call(rpc::userMdHistory, {teamId()}, this, [this](const Result<Items<UserMd>>& reply) {
        if (reply) {
            m_history = reply->items;
        }
    });
    connection.call(rpc::userMdGet, {teamId()}, this, [this](const Result<UserMd>& reply) {
        if (!reply) {
            m_panes->showFailure(tr("USER.md could not be read"), reply.error(), [this] { load(); });
            return;
        }
        m_current = *reply;
        m_editor->showStored(storedTextOf(m_current));
        listVersions();
    });
}

QString ContextPage::originOf(const UserMd& version) {
    const auto size = sizeText(std::ssize(version.content));
    return version.author ? tr("By %1 · %2").arg(toQString(*version.author), size) : size;
}

void ContextPage::listVersions() {
    const auto ageOf = [](const UserMd& version) {
        return version.updatedAt ? When::age(*version.updatedAt) : QString();
    };
    std::vector<Summary> entries{{currentVersionKey, "user", "textSecondary", tr("Current version"), ageOf(m_current),
                                  m_current.revision == 0 ? tr("Nothing is written yet") : originOf(m_current)}};
    if (m_editor->hasDraft()) {
        entries.front() = {currentVersionKey, "pencil", "accent", tr("Current version"), {}, tr("Unsaved changes")};
    }
    for (const auto& version : m_history) {
        if (version.revision < m_current.revision) {
            entries.push_back({QString::number(version.revision), "history", "textMuted",
                               tr("Version %1").arg(version.revision), ageOf(version), originOf(version)});
        }
    }
    if (entries.size() > 1) {
        entries.insert(entries.begin() + 1, {.title = tr("History"), .age = QString::number(entries.size() - 1)});
    }
    m_panes->setEntries(std::move(entries));
}

const UserMd* ContextPage::selectedVersion() const {
    const auto found = std::ranges::find(m_history, m_panes->selected().toLongLong(), &UserMd::revision);
    return m_panes->selected() == currentVersionKey || found == m_history.end() ? nullptr : &*found;
}

void ContextPage::showSelected() {
    const auto* version = selectedVersion();
    m_sides->setCurrentIndex(version != nullptr ? 1 : 0);
    notice()->dismiss();
    if (version != nullptr) {
        m_versionTitle->setText(tr("Version %1, saved %2")
                                    .arg(version->revision)
                                    .arg(When::dayAndClock(version->updatedAt.value_or(Timestamp()))));
        m_versionText->showPlain(withVisibleControls(version->content));
    }
}

} // namespace bazilion
