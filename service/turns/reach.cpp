#include "service/turns/reach.h"

#include "service/domain/providers/providers.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/teams.h"
#include "service/tools/secret_variables.h"

namespace bazilion {

Result<Endpoint> endpointOf(Services& services, const Provider& provider, std::stop_token stop) {
    const auto key = TRY(providers::keyOf(provider, services.database, services.vault, stop));
    const auto* preset = providers::presetOf(provider);
    return Endpoint{provider.name, provider.api, provider.url, TRY(normalisedKey(key)),
                    preset != nullptr ? preset->reasoningOff : std::nullopt};
}

Redactor redactorOf(Services& services, std::stop_token stop) {
    Redactor redactor;
    services.vault.teach(redactor, stop);
    for (auto& secret : siftSecrets(serviceEnvironment()).secrets) {
        redactor.add(std::move(secret));
    }
    return redactor;
}

Result<SandboxRequest> sandboxRequestOf(Transaction& tx, const std::string& team,
                                        const std::optional<std::string>& agentId,
                                        const std::vector<AttachedSkill>& skills) {
    const auto found = TRY(teams::get(tx, team));
    const auto project = TRY(teams::projectOf(tx, found));
    const auto defaultImage = TRY(settings::valueOf(tx, setting::sandboxImage));
    std::map<std::string, Path> skillFolders;
    for (const auto& skill : skills) {
        skillFolders.emplace(skill.name, skill.folder);
    }
    return SandboxRequest{.workspace = project.root,
                          .memoryFolder = project.memoryFolder,
                          .gitFolders = project.gitFolders,
                          .inputs = agentId ? tx.home.uploads(*agentId) : Path(),
                          .skills = std::move(skillFolders),
                          .toolchains = found.toolchains,
                          .image = found.sandboxImage.value_or(defaultImage)};
}

} // namespace bazilion
