#include "service/turns/metered_model.h"

#include "service/domain/providers/model_facts.h"
#include "service/domain/usage/budgets.h"
#include "service/engine/tokens.h"

namespace bazilion {

std::expected<void, ModelFailure> MeteredModel::stream(const ModelRequest& request, Message& reply,
                                                       const std::function<void()>& grew, std::stop_token stop) {
    if (const auto admitted = admit(request.estimatedTokens, stop); !admitted) {
        return std::unexpected(ModelFailure{admitted.error()});
    }
    auto streamed = m_open.model->stream(request, reply, grew, stop);
    // A provider bills a call that it has begun to answer, or that we have left, and none that it has refused.
    const bool isBilled = streamed || stop.stop_requested() || !reply.parts.empty() || reply.usage.total() > 0;
    const auto stored =
        isBilled ? charge(request, reply, streamed.has_value())
                 : m_services.database.cleanUp([&](Transaction& tx) { return usage::release(tx, m_spender); });
    if (!stored) {
        return std::unexpected(ModelFailure{stored.error()});
    }
    return streamed;
}

Status MeteredModel::admit(std::int64_t promptTokens, std::stop_token stop) {
    const auto stand = [&](Transaction& tx) { return budgets::standingOf(tx, m_spender); };
    const auto reserve = [&](Transaction& tx) -> Result<budgets::Standing> {
        auto standing = TRY(stand(tx));
        TRY(standing.mustWait ? Status()
                              : usage::reserve(tx, m_spender, promptTokens, costOf({.input = promptTokens})));
        return standing;
    };
    if (!TRY(m_services.database.read(stand)).isCovered) {
        return {};
    }
    while (!stop.stop_requested()) {
        ChangeSignals::Watch watch(m_services.changes, {Resource::Usage, Resource::Budgets});
        const auto standing = TRY(m_services.database.write(reserve));
        if (standing.refusal) {
            m_outOfBudget = true;
            return std::unexpected(*standing.refusal);
        }
        if (!standing.mustWait) {
            return {};
        }
        watch.sleepUntil(m_services.clock, usage::nextMidnight(m_services.clock.now()), stop);
    }
    return fail(ErrorCode::Cancelled, "The turn was stopped.");
}

Status MeteredModel::charge(const ModelRequest& request, const Message& reply, bool isWhole) {
    const auto billed = billableUsage(request, reply, isWhole);
    return m_services.database.cleanUp([&](Transaction& tx) -> Status {
        // The person may have followed the warning about a missing price since the turn began.
        if (!m_open.facts.price) {
            m_open.facts.price = TRY(model_facts::ofModel(tx, m_spender.model)).price;
        }
        const usage::Call call{billed.input,      billed.output,  billed.cacheRead,
                               billed.cacheWrite, costOf(billed), billed.total() != reply.usage.total()};
        TRY(usage::charge(tx, m_spender, call));
        // A summary's request is not the conversation's.
        return request.cacheKey.empty() ? Status()
                                        : usage::setContextTokens(tx, m_spender.conversationId,
                                                                  std::max(billed.total(), request.estimatedTokens));
    });
}

std::optional<double> MeteredModel::costOf(const Usage& usage) const {
    const auto& price = m_open.facts.price;
    if (!price) {
        return std::nullopt;
    }
    const auto at = [](std::int64_t tokens, double perMillion) {
        return static_cast<double>(tokens) * perMillion / 1e6;
    };
    return at(usage.input, price->input) + at(usage.output, price->output) +
           at(usage.cacheRead, price->cacheRead.value_or(price->input)) +
           at(usage.cacheWrite, price->cacheWrite.value_or(price->input));
}

} // namespace bazilion
