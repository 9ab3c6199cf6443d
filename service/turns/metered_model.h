#pragma once

#include "service/domain/usage/usage.h"
#include "service/turns/model_access.h"

namespace bazilion {

/// Checks the budgets before each call of a turn, and stores what the call cost after it.
class MeteredModel : public Model {
public:
    MeteredModel(Services& services, OpenModel open, usage::Spender spender)
        : m_services(services), m_open(std::move(open)), m_spender(std::move(spender)) {}

    std::expected<void, ModelFailure> stream(const ModelRequest& request, Message& reply,
                                             const std::function<void()>& grew, std::stop_token stop) override;

    const ModelInfo& facts() const { return m_open.facts; }
    bool isOutOfBudget() const { return m_outOfBudget; }

private:
    Status admit(std::int64_t promptTokens, std::stop_token stop);
    Status charge(const ModelRequest& request, const Message& reply, bool isWhole);
    std::optional<double> costOf(const Usage& usage) const;

    Services& m_services;
    OpenModel m_open;
    usage::Spender m_spender;
    bool m_outOfBudget = false;
};

} // namespace bazilion
