#include "app/cli/views/models.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"

namespace bazilion::cli {
namespace {

struct PullOptions : PullParams {
    bool noWait = false;

    static constexpr auto fields() {
        return std::tuple_cat(PullParams::fields(), std::tuple{defaulted("noWait", &PullOptions::noWait,
                                                                         "Exit once the download has begun")});
    }
};

void printLocalModels(const LocalModels& models) {
    Table table({"MODEL", "STATE", "SIZE", "SOURCE"});
    for (const auto& each : models.items) {
        const bool isReady = each.state == LocalModelState::Ready;
        table.add({each.model,
                   {nameOf(each.state), isReady ? Style::Good : Style::Warning},
                   (isReady ? "" : downloadSize(each.receivedBytes) + " of ") + downloadSize(each.bytes),
                   each.source});
    }
    table.print("No model is on this computer. Get one with: bazilion model pull");
    for (const auto& each : models.items) {
        err().indented("", each.error.value_or(""), Style::Bad);
    }
    err().indented("", models.serverProblem.value_or(""), Style::Warning);
}

Result<Exit> pull(Session& session, const PullOptions& options) {
    const auto source = options.source ? std::optional(modelSourceOf(*options.source)) : std::nullopt;
    const auto model = TRY(options.noWait ? session.call(rpc::modelPull, {source}) : pullModel(session, source));
    err().indented("", TRY(session.call(rpc::modelList)).serverProblem.value_or(""), Style::Warning);
    return session.report(model, [](const LocalModel& pulled) {
        out().line(pulled.state == LocalModelState::Ready
                       ? fmt::format("{0} is ready. Give it to an Agent with: bazilion agent edit AGENT --model {0}",
                                     pulled.model)
                       : "The download has begun. Follow it with: bazilion model list");
    });
}

void printModel(const ModelInfo& model) {
    printModels({{model}});
}

Command withLocalModel(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::LocalModel);
}

} // namespace

Command modelCommands() {
    return {.name = "model",
            .summary = "Runs models on this computer, and edits what is known of any model",
            .commands = {
                calling("list", rpc::modelList, printLocalModels),
                command("pull", "Adds a GGUF file, or downloads a model. Pulling again resumes", pull)
                    .positional({"source"})
                    .taking("source", Value::File),
                withLocalModel(calling("pause", rpc::modelPause, "Paused {}.")),
                withLocalModel(calling("rm", rpc::modelRemove, "Removed {}.")).asking("Remove the model {}?"),
                calling("show", rpc::modelGet, printModel).positional({"model"}),
                calling("edit", rpc::modelEdit, printModel).positional({"model"}),
            }};
}

} // namespace bazilion::cli
