#pragma once

#include "core/protocol/teams.h"
#include "service/providers/endpoint.h"
#include "service/turns/services.h"

namespace bazilion {

// From what is stored to what the engine and the sandbox take, for turns and for the checks that stand in for one.

Result<Endpoint> endpointOf(Services& services, const Provider& provider, std::stop_token stop);

/// Knows every stored secret, and those in the service's environment.
Redactor redactorOf(Services& services, std::stop_token stop);

/// Without an Agent, `/inputs` is empty.
Result<SandboxRequest> sandboxRequestOf(Transaction& tx, const std::string& team,
                                        const std::optional<std::string>& agentId,
                                        const std::vector<AttachedSkill>& skills = {});

} // namespace bazilion
