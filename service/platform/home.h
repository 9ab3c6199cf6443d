#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// Where things are in a home.
struct Home {
    Path root;

    Path database() const { return root / "state.db"; }
    Path logs() const { return root / "logs"; }
    Path masterKey() const { return root / "master.key"; }
    Path diskReserve() const { return root / "reserve"; }
    Path unsettled() const { return root / "unsettled"; }
    Path skills() const { return root / "skills"; }
    Path memoryIndex(std::string_view slug) const { return root / "indexes" / slug; }
    Path staging() const { return root / "staging"; }
    Path results() const { return root / "results"; }
    Path checkpoints() const { return root / "checkpoints"; }
    Path localModel(std::string_view id) const { return root / "models" / id; }
    Path team(std::string_view slug) const { return root / "teams" / slug; }
    Path profile(std::string_view id) const { return root / "profiles" / id; }
    Path agent(std::string_view id) const { return root / "agents" / id; }
    Path uploads(std::string_view agentId) const { return agent(agentId) / "uploads"; }
    Path transcript(std::string_view agentId, std::string_view conversationId) const {
        return agent(agentId) / "sessions" / fmt::format("{}.jsonl", conversationId);
    }
};

/// Makes the folder if need be and takes the lock that one service holds at a time, until the descriptor closes.
/// Writes nothing into it, so a home that is refused afterwards is left as it was.
Result<FileDescriptor> lockHome(const Path& root);

/// Makes the home private and adds the folders that it lacks.
Status prepareHome(const Home& home);

} // namespace bazilion
