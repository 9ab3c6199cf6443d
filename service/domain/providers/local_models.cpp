#include "service/domain/providers/local_models.h"

#include "core/text/strings.h"
#include "service/domain/providers/providers.h"
#include "service/platform/resources.h"

#include <algorithm>

namespace bazilion::local_models {
namespace {

Status offerReadyModels(Transaction& tx) {
    const auto ready = TRY(tx.sql.column("SELECT id FROM local_models WHERE ready ORDER BY rowid"));
    tx.publish(event::changed, {Resource::Providers, std::string(localProvider)});
    if (ready.empty()) {
        return tx.sql.run("DELETE FROM providers WHERE name = ?", localProvider);
    }
    return tx.sql.run("INSERT INTO providers (name, api, url, enabled, models) VALUES (?, ?, '', 1, ?) ON CONFLICT "
                      "(name) DO UPDATE SET models = excluded.models",
                      localProvider, WireApi::OpenaiChat, toJsonText(ready));
}

std::string idFrom(const Path& file) {
    constexpr std::size_t maxIdBytes = 80;
    auto id = asciiLower(file.stem().string()).substr(0, maxIdBytes);
    id = id.substr(0, id.find("-00001-of-"));
    std::ranges::replace_if(
        id, [](unsigned char each) { return each > 0x7F || (std::isalnum(each) == 0 && each != '.' && each != '_'); },
        '-');
    return id.empty() || std::isalnum(static_cast<unsigned char>(id.front())) == 0 ? "model" + id : id;
}

} // namespace

Result<std::vector<LocalModel>> list(Transaction& tx) {
    const auto read = [&](const Row& row) {
        LocalModel model;
        bool ready = false;
        row.into(model.id, model.source, model.path, model.bytes, ready);
        model.model = fmt::format("{}:{}", localProvider, model.id);
        model.path = tx.home.localModel(model.id) / model.path;
        model.state = ready ? LocalModelState::Ready : LocalModelState::Paused;
        model.receivedBytes = ready ? model.bytes : 0;
        return model;
    };
    return tx.sql.list(read, "SELECT id, source, path, bytes, ready FROM local_models ORDER BY rowid");
}

Result<LocalModel> get(Transaction& tx, std::string_view id) {
    const auto wanted = asciiLower(trimmed(id));
    for (auto& model : TRY(list(tx))) {
        if (model.id == wanted || model.model == wanted) {
            return std::move(model);
        }
    }
    return fail(ErrorCode::NotFound, "There is no model \"{}\" on this computer. See them with: bazilion model list",
                headline(id, 80));
}

std::vector<SuggestedModel> suggested() {
    return fromJsonText<std::vector<SuggestedModel>>(builtInFile(QStringLiteral(":/data/local_models.json")));
}

Result<LocalModel> add(Transaction& tx, const std::string& source, const Path& file, std::int64_t bytes) {
    auto id = TRY(tx.sql.value<std::string>("SELECT id FROM local_models WHERE source = ?", source));
    for (int number = 1; !id; ++number) {
        const auto name = number == 1 ? idFrom(file) : fmt::format("{}-{}", idFrom(file), number);
        id = get(tx, name) ? std::nullopt : std::optional(name);
    }
    TRY(tx.sql.run("INSERT INTO local_models (id, source, path, bytes, ready) VALUES (?, ?, ?, ?, 0) ON CONFLICT (id) "
                   "DO UPDATE SET bytes = excluded.bytes",
                   id, source, file.string(), bytes));
    return get(tx, *id);
}

Result<LocalModel> markReady(Transaction& tx, const std::string& id) {
    TRY(tx.sql.run("UPDATE local_models SET ready = 1 WHERE id = ?", id));
    TRY(offerReadyModels(tx));
    auto model = TRY(get(tx, id));
    tx.publish(event::modelUpdated, model);
    return model;
}

Status remove(Transaction& tx, const LocalModel& model) {
    TRY(tx.sql.run("DELETE FROM local_models WHERE id = ?", model.id));
    TRY(tx.sql.run("DELETE FROM model_facts WHERE provider = ? AND id = ?", localProvider, model.id));
    return offerReadyModels(tx);
}

} // namespace bazilion::local_models
