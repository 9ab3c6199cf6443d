#pragma once

#include "service/tools/tool.h"

namespace bazilion {

/// The one way to a tool: offered to this turn? arguments valid? approved? Then run, redact and bound the output.
class ToolGate : public ToolRunner {
public:
    /// Says whether a shell command may run; its error goes to the model.
    using Approver = std::function<Status(const std::string& command, std::stop_token stop)>;
    /// The tools that can change within a turn: all of them, whenever they have.
    using ChangingTools = std::function<std::optional<std::vector<Tool>>(std::stop_token stop)>;

    ToolGate(std::vector<Tool> fixed, ChangingTools changing, ToolContext context, Approver approve)
        : m_offered(std::move(fixed)), m_fixedCount(m_offered.size()), m_changing(std::move(changing)),
          m_context(std::move(context)), m_approve(std::move(approve)) {}

    /// For the first request.
    std::vector<ToolSpec> specs(std::stop_token stop);
    std::optional<std::vector<ToolSpec>> changedSpecs(std::stop_token stop) override;
    ToolOutcome run(const ToolCall& call, std::stop_token stop) override;
    const FileLedger& ledger() const { return m_context.ledger; }

private:
    std::vector<ToolSpec> offeredSpecs() const;
    Result<Invocation> admit(const ToolCall& call, std::stop_token stop);
    std::string makeSafe(std::string_view text) const;

    std::vector<Tool> m_offered;
    std::size_t m_fixedCount;
    ChangingTools m_changing;
    ToolContext m_context;
    Approver m_approve;
};

} // namespace bazilion
