#include "app/desktop/context/home_files_page.h"

#include "app/desktop/documents/file_shelf.h"
#include "app/desktop/widgets/reloader.h"
#include "core/protocol/skills.h"

namespace bazilion {
namespace {

class HomeShelf : public FileShelf {
    Q_DECLARE_TR_FUNCTIONS(HomeShelf)

public:
    HomeShelf(Session& shared, const std::string& agentId)
        : FileShelf(shared, tr("Home files"), "home:" + agentId + '/', 0), m_agentId(agentId) {
        auto* remark = makeElided(tr("Private to this Agent"), "caption");
        setListBar(remark);
    }

private:
    static ShelfFile fileOf(const HomeFile& file) {
        return {.name = toQString(file.name),
                .bytes = file.bytes,
                .updatedAt = file.updatedAt,
                .text = {file.content.value_or(""), file.etag.value_or("")},
                .removable = file.name != "IDENTITY.md"};
    }

    static auto asFile(Answer<ShelfFile> done) {
        return [done = std::move(done)](const Result<HomeFile>& file) {
            done(file ? Result<ShelfFile>(fileOf(*file)) : std::unexpected(file.error()));
        };
    }

    void list() override {
        session.connection.call(rpc::homeList, {m_agentId}, this, [this](const Result<Items<HomeFile>>& reply) {
            if (!reply) {
                showFailure(tr("The files could not be read"), reply.error(), [this] { load(); });
                return;
            }
            std::vector<Summary> entries;
            entries.reserve(reply->items.size());
            for (const auto& file : reply->items) {
                entries.push_back(summaryOf(fileOf(file)));
            }
            placeholder()->say("file-text", tr("No home files"), tr("This Agent keeps its own notes here."));
            placeholder()->offer(tr("Write a note"), [this] { askForName(); });
            showFiles(std::move(entries), false);
        });
    }

    void read(const std::string& name, Answer<ShelfFile> done) override {
        session.connection.call(rpc::homeRead, {m_agentId, name}, this, asFile(std::move(done)));
    }

    void write(const std::string& name, const StoredText& text, Answer<ShelfFile> done) override {
        session.connection.call(rpc::homeWrite, {m_agentId, name, text.content, text.etag}, this,
                                asFile(std::move(done)));
    }

    void remove(const std::string& name, Answer<Empty> done) override {
        session.connection.call(rpc::homeRemove, {m_agentId, name}, this, std::move(done));
    }

    std::string m_agentId;
};

} // namespace

HomeFilesPage::HomeFilesPage(Session& session, const std::string& agentId) : AgentPage(session, Tab::Home, agentId) {
    auto* shelf = new HomeShelf(session, agentId);
    setBody(shelf);
    setFocusProxy(shelf);
    new Reloader(this, session.connection, Resource::HomeFiles, agentId, [shelf] { shelf->load(); });
}

} // namespace bazilion
