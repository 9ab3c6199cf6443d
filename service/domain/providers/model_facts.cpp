#include "service/domain/providers/model_facts.h"

#include "core/protocol/local_models.h"
#include "service/domain/providers/providers.h"

namespace bazilion::model_facts {
namespace {

void fillGaps(ModelInfo& model, const ModelInfo& from) {
    forEachField<ModelInfo>([&]<class F>(const F& each) {
        if constexpr (isOptional<typename F::Type>) {
            if (!(model.*each.member)) {
                model.*each.member = from.*each.member;
            }
        }
    });
}

Result<ModelInfo> storedFacts(Transaction& tx, const Provider& provider, const std::string& id, bool edited) {
    const auto text = TRY(tx.sql.value<std::string>(
        "SELECT facts FROM model_facts WHERE provider = ? AND id = ? AND edited = ?", provider.name, id, edited));
    return text ? fromJsonText<ModelInfo>(*text) : ModelInfo{id};
}

Status storeFacts(Transaction& tx, const Provider& provider, const ModelInfo& model, bool edited) {
    return tx.sql.run("INSERT OR REPLACE INTO model_facts (provider, id, edited, facts) SELECT name, ?, ?, ? FROM "
                      "providers WHERE name = ? AND url = ?",
                      model.id, edited, toJsonText(model), provider.name, provider.url);
}

Result<std::optional<Price>> editedPrice(const std::optional<Price>& known, const ModelEdit& edit) {
    constexpr double highestPrice = 1e6;
    const std::array given{edit.inputPrice, edit.outputPrice, edit.cacheReadPrice, edit.cacheWritePrice};
    if (std::ranges::none_of(given, [](const auto& price) { return price.has_value(); })) {
        return std::nullopt;
    }
    if (std::ranges::any_of(given, [](const auto& price) { return price && (*price < 0 || *price > highestPrice); })) {
        return fail(ErrorCode::InvalidInput,
                    "A price is US dollars for a million tokens, from 0 to a million, such as 2.5.");
    }
    if (!known && (!edit.inputPrice || !edit.outputPrice)) {
        return fail(ErrorCode::InvalidInput, "The model has no price yet. Give one for input and one for output.");
    }
    const auto base = known.value_or(Price());
    return Price{edit.inputPrice.value_or(base.input), edit.outputPrice.value_or(base.output),
                 edit.cacheReadPrice ? edit.cacheReadPrice : base.cacheRead,
                 edit.cacheWritePrice ? edit.cacheWritePrice : base.cacheWrite};
}

} // namespace

Result<ModelInfo> of(Transaction& tx, const Provider& provider, const std::string& id) {
    auto model = TRY(storedFacts(tx, provider, id, true));
    fillGaps(model, withCatalogue(TRY(storedFacts(tx, provider, id, false)), provider));
    return model;
}

Result<ModelInfo> ofModel(Transaction& tx, std::string_view model) {
    const auto name = TRY(providers::parseModel(model));
    const auto provider = providers::get(tx, name.provider);
    return provider ? of(tx, *provider, name.model) : ModelInfo{name.model};
}

ModelInfo withCatalogue(ModelInfo told, const Provider& provider) {
    constexpr std::int64_t localWindow = 16384;
    if (provider.name == localProvider) {
        fillGaps(told, {.contextWindow = localWindow, .price = Price(), .seesImages = false});
    } else if (const auto* listed = providers::findInCatalogue(provider, told.id)) {
        fillGaps(told, *listed);
    }
    return told;
}

Status edit(Transaction& tx, const Provider& provider, const std::string& id, const ModelEdit& edit) {
    constexpr std::int64_t largestWindow = 1'000'000'000;
    if (edit.contextWindow && (*edit.contextWindow < 1 || *edit.contextWindow > largestWindow)) {
        return fail(ErrorCode::InvalidInput,
                    "A context window is a number of tokens above 0 and up to a billion, such as 32768.");
    }
    ModelInfo edited{id, edit.contextWindow, TRY(editedPrice(TRY(of(tx, provider, id)).price, edit))};
    fillGaps(edited, TRY(storedFacts(tx, provider, id, true)));
    return storeFacts(tx, provider, edited, true);
}

Status forgetEdits(Transaction& tx, const Provider& provider, const std::string& id) {
    return tx.sql.run("DELETE FROM model_facts WHERE provider = ? AND id = ? AND edited", provider.name, id);
}

Result<std::optional<Timestamp>> askedAt(Transaction& tx, const Provider& provider) {
    return tx.sql.value<Timestamp>("SELECT asked_at FROM providers WHERE name = ?", provider.name);
}

Status remember(Transaction& tx, const Provider& provider, const std::vector<ModelInfo>& told) {
    for (auto model : told) {
        const auto known = TRY(storedFacts(tx, provider, model.id, false));
        fillGaps(model, known);
        TRY(toJson(model) == toJson(known) ? Status() : storeFacts(tx, provider, model, false));
    }
    return tx.sql.run("UPDATE providers SET asked_at = ? WHERE name = ? AND url = ?", tx.now, provider.name,
                      provider.url);
}

} // namespace bazilion::model_facts
