#pragma once

#include "app/cli/framework/session.h"
#include "app/cli/views/memory.h"
#include "core/protocol/agents.h"
#include "core/protocol/commands.h"
#include "core/protocol/service.h"

namespace bazilion::cli {

/// What `setup` is to make. Flags fill it in, and at a terminal a dialogue asks for the rest.
struct SetupPlan {
    std::optional<std::string> url;
    std::optional<std::string> provider;
    bool keyStdin = false;
    std::optional<std::string> model;
    std::optional<std::string> folder;
    std::optional<std::string> team;
    std::optional<std::string> agent;
    std::optional<SandboxKind> sandbox;
    bool excludeMemory = false;
    std::optional<WireApi> api;
    std::optional<std::string> pull;
    std::optional<std::string> teamTemplate;
    std::optional<std::int64_t> budgetTokens;
    std::optional<double> budgetUsd;
    bool atLogin = false;
    /// Never a flag.
    std::optional<std::string> key;

    static constexpr auto fields() {
        return std::tuple{
            field("url", &SetupPlan::url,
                  "The model server's address. With it, --provider or --pull, nothing is asked"),
            field("provider", &SetupPlan::provider, "A provider or preset; with --url, the name to give the server"),
            field("api", &SetupPlan::api, "The wire API of that address"),
            field("pull", &SetupPlan::pull, "A model to run on this computer, as \"model pull\" takes it"),
            defaulted("keyStdin", &SetupPlan::keyStdin, "Read the API key from standard input"),
            field("model", &SetupPlan::model, "As the server names it. Not needed when it has only one"),
            field("folder", &SetupPlan::folder, "The project. Without it the Team gets a folder of its own"),
            field("team", &SetupPlan::team, "The Team's slug; by default made from the folder's name"),
            field("agent", &SetupPlan::agent, "The Agent's name; by default coder"),
            field("teamTemplate", &SetupPlan::teamTemplate, "Spawn this Team Template in place of one Agent"),
            field("budgetTokens", &SetupPlan::budgetTokens, "The Team's daily budget in tokens"),
            field("budgetUsd", &SetupPlan::budgetUsd, "The same in US dollars"),
            defaulted("atLogin", &SetupPlan::atLogin, "Start the service and the tray at login"),
            field("sandbox", &SetupPlan::sandbox, "The sandbox of protected turns"),
            defaulted("excludeMemory", &SetupPlan::excludeMemory, excludeMemoryHelp),
        };
    }
};

/// Gives the plan's server a provider name, and asks it for its models. A server that is new is not stored yet.
/// With `pull` it gets that model.
Result<std::vector<ModelInfo>> findModels(Session& session, SetupPlan& plan);

Status checkFolder(const std::string& folder);

/// Returns the plan's model as its server names it.
Result<std::string> storeProvider(Session& session, const SetupPlan& plan);

/// Stores the provider, the Team, its Agents, its budget and the sandbox. The plan must have a provider and a model.
Result<Agent> carryOut(Session& session, const SetupPlan& plan);

/// Switches start at login on, and warns of what such a service will lack.
Result<LoginStart> enableLogin(Session& session);

/// The dialogue, which ends in a chat. Needs `personIsPresent`.
Result<Exit> setUpInDialogue(Session& session, SetupPlan plan);

} // namespace bazilion::cli
