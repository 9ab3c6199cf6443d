#pragma once

#include "app/cli/framework/session.h"
#include "app/cli/views/memory.h"
#include "core/protocol/agents.h"
#include "core/protocol/commands.h"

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
    /// Never a flag.
    std::optional<std::string> key;

    static constexpr auto fields() {
        return std::tuple{
            field("url", &SetupPlan::url, "The model server's address. With it or --provider, nothing is asked"),
            field("provider", &SetupPlan::provider, "A provider or preset; with --url, the name to give the server"),
            defaulted("keyStdin", &SetupPlan::keyStdin, "Read the API key from standard input"),
            field("model", &SetupPlan::model, "As the server names it. Not needed when it has only one"),
            field("folder", &SetupPlan::folder, "The project. Without it the Team gets a folder of its own"),
            field("team", &SetupPlan::team, "The Team's slug; by default made from the folder's name"),
            field("agent", &SetupPlan::agent, "The Agent's name; by default coder"),
            field("sandbox", &SetupPlan::sandbox, "The sandbox of protected turns"),
            defaulted("excludeMemory", &SetupPlan::excludeMemory, excludeMemoryHelp),
        };
    }
};

/// Gives the plan's server a provider name, and asks it for its models. A server that is new is not stored yet.
Result<std::vector<ModelInfo>> findModels(Session& session, SetupPlan& plan);

Status checkFolder(const std::string& folder);

/// Stores the provider, the Team, the Agent and the sandbox. The plan must have a provider and a model.
Result<Agent> carryOut(Session& session, const SetupPlan& plan);

/// The dialogue, which ends in a chat. Needs `personIsPresent`.
Result<Exit> setUpInDialogue(Session& session, SetupPlan plan);

} // namespace bazilion::cli
