#pragma once

#include "service/tools/tool.h"

namespace bazilion {

/// The one way to a tool: offered to this turn? arguments valid? approved? Then run, redact and bound the output.
class ToolGate : public ToolRunner {
public:
    /// Says whether a shell command may run; its error goes to the model.
    using Approver = std::function<Status(const std::string& command, std::stop_token stop)>;

    ToolGate(std::vector<Tool> offered, ToolContext context, Approver approve)
        : m_offered(std::move(offered)), m_context(std::move(context)), m_approve(std::move(approve)) {}

    std::vector<ToolSpec> specs() const;
    ToolOutcome run(const ToolCall& call, std::stop_token stop) override;

private:
    Result<Invocation> admit(const ToolCall& call, std::stop_token stop);
    std::string makeSafe(std::string_view text) const;

    std::vector<Tool> m_offered;
    ToolContext m_context;
    Approver m_approve;
};

} // namespace bazilion
