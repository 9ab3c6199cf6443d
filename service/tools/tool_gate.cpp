#include "service/tools/tool_gate.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/tools/mail/mailbox.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion {

std::vector<ToolSpec> ToolGate::specs(std::stop_token stop) {
    auto changed = changedSpecs(stop);
    return changed ? std::move(*changed) : offeredSpecs();
}

std::optional<std::vector<ToolSpec>> ToolGate::changedSpecs(std::stop_token stop) {
    auto tools = m_changing ? m_changing(stop) : std::nullopt;
    if (!tools) {
        return std::nullopt;
    }
    m_offered.erase(m_offered.begin() + static_cast<std::ptrdiff_t>(m_fixedCount), m_offered.end());
    std::ranges::move(*tools, std::back_inserter(m_offered));
    return offeredSpecs();
}

std::vector<ToolSpec> ToolGate::offeredSpecs() const {
    std::vector<ToolSpec> specs;
    std::ranges::transform(m_offered, std::back_inserter(specs), &Tool::spec);
    return specs;
}

ToolOutcome ToolGate::run(const ToolCall& call, std::stop_token stop) {
    m_context.stop = stop;
    const auto invocation = admit(call, stop);
    const Stopwatch stopwatch;
    auto result = invocation ? invocation->run(m_context) : std::unexpected(invocation.error());
    auto outcome = result ? std::move(*result) : ToolOutcome{.text = result.error().message, .isError = true};
    if (!result && result.error().code == ErrorCode::Cancelled) {
        outcome.details["interrupted"] = true;
    }
    outcome.text = makeSafe(outcome.text);
    if (const auto notice = m_context.mailbox.noticeOfNewMail(); !notice.empty()) {
        outcome.text += (outcome.text.ends_with('\n') ? "" : "\n") + notice;
    }
    for (Json& detail : outcome.details) {
        if (detail.is_string()) {
            detail = makeSafe(detail.get_ref<const std::string&>());
        }
    }
    outcome.details["durationMs"] = stopwatch.elapsed().count();
    m_context.ledger.noteChangesIn(outcome.details);
    return outcome;
}

Result<Invocation> ToolGate::admit(const ToolCall& call, std::stop_token stop) {
    const auto nameOfTool = [](const Tool& tool) { return tool.spec.name; };
    const auto tool = std::ranges::find(m_offered, call.name, nameOfTool);
    if (tool == m_offered.end()) {
        std::vector<std::string> names;
        std::ranges::transform(m_offered, std::back_inserter(names), nameOfTool);
        return fail(ErrorCode::Denied, "There is no tool \"{}\" in this turn. You have: {}.", headline(call.name, 80),
                    fmt::join(names, ", "));
    }
    auto invocation = tool->prepare(call.arguments);
    if (!invocation) {
        return fail(ErrorCode::InvalidInput, "The arguments of {} are wrong: {}", call.name,
                    invocation.error().message);
    }
    if (invocation->shellCommand) {
        TRY(m_approve(*invocation->shellCommand, stop));
    }
    return invocation;
}

/// A tool cuts its own output, with a note on how to get the rest. This is the bound that holds whatever it does.
std::string ToolGate::makeSafe(std::string_view text) const {
    constexpr std::size_t roomForNotes = 2048;
    auto safe = toValidText(m_context.redactor.apply(text));
    if (safe.size() > maxOutputBytes + roomForNotes) {
        safe.resize(utf8Prefix(safe, maxOutputBytes).size());
        safe += "\n[Cut at 50 KB.]";
    }
    return safe;
}

} // namespace bazilion
