#include "service/domain/memory/memories.h"
#include "service/tools/coding/coding_tools.h"
#include "service/tools/coding/command_output.h"

#include <algorithm>

namespace bazilion::coding {
namespace {

constexpr double defaultTimeoutSeconds = 30 * 60;
constexpr double maxTimeoutSeconds = 24 * 60 * 60;

struct BashArguments {
    std::string command;
    std::optional<double> timeout;

    static constexpr auto fields() {
        return std::tuple{field("command", &BashArguments::command),
                          field("timeout", &BashArguments::timeout, "In seconds; 1800 by default")};
    }
};

Result<ToolOutcome> runBash(const BashArguments& arguments, ToolContext& context) {
    TRY(context.willWrite());
    const auto seconds =
        arguments.timeout > 0 ? std::min(*arguments.timeout, maxTimeoutSeconds) : defaultTimeoutSeconds;
    const auto deadline = deadlineAfter(Milliseconds(static_cast<std::int64_t>(seconds * 1000)));
    CommandOutput output(context.redactor, context.showOutput, context.outputFolder);
    const auto unchanged = context.ledger.unchangedFilesNamedIn(arguments.command);
    Result<CommandExit> exit;
    context.memories.creditCommand(arguments.command, context.turn, [&] {
        exit = context.shell.run(arguments.command, output, deadline, context.stop);
    });
    context.ledger.adoptChanges(unchanged);

    ToolOutcome outcome{.text = output.finish(), .isError = true};
    std::string note;
    if (!exit) {
        note = exit.error().message;
    } else if (exit->result == WaitResult::TimedOut) {
        note = fmt::format("The command timed out after {:g} s, and was killed.", seconds);
    } else if (exit->result == WaitResult::Stopped) {
        note = "The command was interrupted and killed, outcome unknown. It will not be run again.";
        outcome.details["interrupted"] = true;
    } else {
        outcome.isError = exit->code != 0;
        outcome.details["exitCode"] = exit->code;
        note = outcome.isError ? fmt::format("Exit code {}.", exit->code) : (outcome.text.empty() ? "No output." : "");
    }
    if (!note.empty()) {
        outcome.text += fmt::format("{}[{}]", outcome.text.empty() || outcome.text.ends_with('\n') ? "" : "\n", note);
    }
    return outcome;
}

} // namespace

Tool bashTool() {
    return makeTool("bash",
                    "Run a bash command in the working directory, with no input. Returns the last 2000 lines or 50 KB "
                    "of its output. Background jobs end with your turn at the latest.",
                    runBash, &BashArguments::command);
}

} // namespace bazilion::coding
