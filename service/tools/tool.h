#pragma once

#include "core/protocol/questions.h"
#include "core/schema/codec.h"
#include "core/text/redactor.h"
#include "service/engine/agent_loop.h"
#include "service/sandbox/shell.h"
#include "service/tools/coding/file_ledger.h"

namespace bazilion {

inline constexpr std::size_t maxOutputLines = 2000;
inline constexpr std::size_t maxOutputBytes = 50 * 1024;

class Database;
struct Home;
struct Integrations;
struct Mailbox;
class Memories;
struct OpenTurn;

/// What one turn lends to its tools.
struct ToolContext {
    const Home& home;
    Database& database;
    const OpenTurn& turn;
    Path root;
    Shell& shell;
    Mailbox& mailbox;
    Memories& memories;
    Integrations& integrations;
    Environment environment; ///< For programs that tools start on this computer. It holds no secret.
    Redactor& redactor;      ///< Learns the secrets that a call renews.
    FileLedger ledger;
    std::optional<Path> outputFolder; ///< Keeps the whole of output that was cut, where the tools could read it.
    std::function<void(std::string)> showOutput;
    std::function<Result<Question>(const Question& draft)> ask;
    std::function<Status()> willWrite; ///< Before a tool can change the workspace.
    std::stop_token stop;

    /// Relative to the root, and `~/` to the user's home. The root is no boundary.
    Result<Path> resolve(std::string_view path) const;
};

/// A call whose arguments are valid.
struct Invocation {
    std::optional<std::string> shellCommand; ///< What it would hand to a shell, for the approval step.
    std::function<Result<ToolOutcome>(ToolContext&)> run;
};

struct Tool {
    ToolSpec spec;
    std::function<Result<Invocation>(const Json& arguments)> prepare;
};

/// The schema and the validation both come from `Arguments::fields()`.
template <Record Arguments>
Tool makeTool(std::string name, std::string description, Result<ToolOutcome> (*run)(const Arguments&, ToolContext&),
              std::type_identity_t<std::string Arguments::*> shellCommand = nullptr) {
    const auto prepare = [run, shellCommand](const Json& json) -> Result<Invocation> {
        const auto arguments = TRY(fromJson<Arguments>(json));
        return Invocation{shellCommand ? std::optional(arguments.*shellCommand) : std::nullopt,
                          [run, arguments](ToolContext& context) { return run(arguments, context); }};
    };
    static const ToolSchema schema = schemaOf<Arguments>();
    return {{std::move(name), std::move(description), schema}, prepare};
}

} // namespace bazilion
