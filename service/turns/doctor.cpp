#include "service/turns/doctor.h"

#include "core/base/ids.h"
#include "service/domain/inputs/boundary.h"
#include "service/domain/policy/crossings.h"
#include "service/domain/providers/providers.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"
#include "service/domain/usage/budgets.h"
#include "service/tools/coding/command_output.h"
#include "service/turns/reach.h"

#include <QScopeGuard>
#include <QStandardPaths>

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion {
namespace {

Check passed(std::string id, std::string summary) {
    return {.id = std::move(id), .status = CheckStatus::Ok, .summary = std::move(summary)};
}

Check warned(std::string id, std::string summary, std::string remedy) {
    return {.id = std::move(id),
            .status = CheckStatus::Warning,
            .summary = std::move(summary),
            .remedy = std::move(remedy)};
}

/// An error's message names the cause in its first sentence and the remedy after it.
Check failed(std::string id, const Error& error) {
    const auto end = error.message.find(". ");
    if (end == std::string::npos) {
        return {.id = std::move(id), .summary = error.message};
    }
    return {.id = std::move(id), .summary = error.message.substr(0, end + 1), .remedy = error.message.substr(end + 2)};
}

Check checkDisk(const Home& home) {
    constexpr std::uintmax_t comfortableBytes = 200 * 1024 * 1024;
    const auto probe = home.root / (".probe-" + newUuid());
    if (const auto written = replaceFile(probe, "probe"); !written) {
        return failed("home", written.error());
    }
    removeTree(probe);
    std::error_code ignored;
    const auto room = std::filesystem::space(home.root, ignored).available;
    const auto summary = fmt::format("{} can be written, with {} MiB free.", home.root.string(), room >> 20U);
    return room < comfortableBytes ? warned("home", summary, "Free some space.") : passed("home", summary);
}

Check checkMasterKey(Services& services, std::stop_token stop) {
    const auto place = services.vault.check(stop);
    if (!place) {
        return failed("master-key", place.error());
    }
    if (!*place) {
        return passed("master-key", "No secret is stored yet, so there is no master key.");
    }
    return passed("master-key", *place == KeyPlace::Keyring ? "The master key is in the keyring."
                                                            : fmt::format("The master key is in the file {}.",
                                                                          services.home.masterKey().string()));
}

Check checkProgram(const char* program, const char* package, const char* users) {
    if (QStandardPaths::findExecutable(QString::fromUtf8(program)).isEmpty()) {
        return warned(package, fmt::format("{} is not on the service's PATH, so {} will fail.", program, users),
                      fmt::format("Install it: sudo apt install {}", package));
    }
    return passed(package, fmt::format("{} is installed.", package));
}

Result<Check> checkModels(Transaction& tx) {
    if (TRY(providers::list(tx)).empty()) {
        return warned("providers", "No model provider has been added.", "Run: bazilion setup");
    }
    for (const auto& agent : TRY(agents::list(tx, {}))) {
        const auto provider = providers::get(tx, TRY(providers::parseModel(agent.model)).provider);
        if (!provider || !provider->enabled) {
            return warned(
                "providers",
                fmt::format("{}/{} uses {}, whose provider is missing or off.", agent.teamId, agent.name, agent.model),
                "Add that provider, or give the Agent another model.");
        }
    }
    return passed("providers", "Every Agent's provider is set up. To call one: bazilion provider test NAME");
}

Result<std::vector<Check>> checkStore(Transaction& tx) {
    std::vector<Check> checks{TRY(checkModels(tx))};
    if (providers::get(tx, localProvider)) {
        const auto server = findLlamaServer();
        checks.push_back(
            server ? passed("llama-server", fmt::format("{} runs the models on this computer.", server->string()))
                   : failed("llama-server", server.error()));
    }
    for (const auto& budget : TRY(budgets::list(tx))) {
        if (!budget.unpricedModels.empty()) {
            checks.push_back(
                warned("budget/" + budget.agentId.value_or(budget.teamId),
                       fmt::format("The money budget of {} cannot count {}, which has no price.",
                                   budget.agent.value_or(budget.teamId), fmt::join(budget.unpricedModels, ", ")),
                       "Set one with: bazilion model edit MODEL --input-price X --output-price Y"));
        }
    }
    for (const auto& team : TRY(teams::list(tx))) {
        if (const auto project = teams::projectOf(tx, team); !project) {
            checks.push_back(failed("team/" + team.id, project.error()));
        }
    }
    checks.push_back(TRY(settings::valueOf(tx, setting::bashApproval)) == "off"
                         ? warned("approval", "Dangerous commands run without asking.",
                                  "Run: bazilion config set BAZILION_BASH_APPROVAL dangerous")
                         : passed("approval", "Dangerous commands wait for your decision."));
    checks.push_back(
        TRY(crossings::isEnforced(tx))
            ? passed("policy", "Team Policy is enforced.")
            : warned("policy",
                     "Team Policy enforcement is off: no edge is consulted, and every Agent can reach every other.",
                     "Run: bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on"));
    return checks;
}

Result<CommandTrial> tryCommand(Services& services, Shell& shell, const std::string& command, std::stop_token stop) {
    const auto redactor = redactorOf(services, stop);
    coding::CommandOutput output(redactor, {}, std::nullopt);
    const auto exit = TRY(shell.run(command, output, deadlineAfter(std::chrono::minutes(30)), stop));
    return CommandTrial{exit.result == WaitResult::Ready ? std::optional(exit.code) : std::nullopt, output.finish()};
}

/// Opens the sandbox as a protected turn would: on the Team's workspace, or else on an empty one.
Status checkSandbox(Services& services, const DoctorParams& params, DoctorReport& report, std::stop_token stop) {
    const auto scratch = services.home.root / "scratch" / newUuid();
    const auto removeScratch = qScopeGuard([&] { removeTree(scratch); });
    const auto request = [&database = services.database, params, scratch] {
        return database.read([&](Transaction& tx) -> Result<SandboxRequest> {
            if (params.team) {
                return sandboxRequestOf(tx, *params.team, std::nullopt);
            }
            TRY(makeFolder(scratch));
            return SandboxRequest{.workspace = scratch, .image = TRY(settings::valueOf(tx, setting::sandboxImage))};
        });
    };
    const auto shell = TRY(services.sandboxes.open(report.sandbox, request, Preflight::Thorough, stop));
    const auto place = report.sandbox == SandboxKind::Docker ? "Docker, from " + TRY(request()).image : "Bubblewrap";
    report.checks.push_back(
        passed("sandbox", fmt::format("A command ran in {}, and wrote a file that you own.", place)));
    report.checks.back().group = CheckGroup::Protected;
    report.protectedWorkReady = true;
    if (params.run) {
        report.run = TRY(tryCommand(services, *shell, *params.run, stop));
    }
    return {};
}

/// Where chat has a sandbox other than that of protected work.
Status checkChatSandbox(Services& services, const DoctorParams& params, DoctorReport& report, std::stop_token stop) {
    const auto chat = TRY(services.database.read([](Transaction& tx) { return boundaryOf(tx, TurnKind::Local); }));
    if (params.sandbox || chat.sandbox == SandboxKind::Off || chat.sandbox == report.sandbox) {
        return {};
    }
    DoctorReport trial{.sandbox = chat.sandbox};
    const auto checked = checkSandbox(services, {.team = params.team}, trial, std::move(stop));
    auto check = checked ? passed("chat-sandbox", trial.checks.back().summary)
                         : failed("chat-sandbox", withRemedyFor(TurnKind::Local, checked.error()));
    // `ok` leaves every sandbox out.
    check.status = checked ? CheckStatus::Ok : CheckStatus::Warning;
    report.checks.push_back(std::move(check));
    return {};
}

} // namespace

Result<DoctorReport> runDoctor(Services& services, const DoctorParams& params, std::stop_token stop) {
    if (params.run && !params.team) {
        return fail(ErrorCode::InvalidInput, "A command is tried in a Team's workspace. Name one with --team.");
    }
    if (params.sandbox == SandboxKind::Off) {
        return fail(ErrorCode::InvalidInput, "Protected work always has a sandbox. Check docker or bubblewrap.");
    }
    DoctorReport report{.checks = {checkDisk(services.home), checkMasterKey(services, stop),
                                   checkProgram("rg", "ripgrep", "the grep and find tools")}};
    TRY(services.database.read([&](Transaction& tx) -> Status {
        if (params.team) {
            TRY(teams::get(tx, *params.team));
        }
        report.sandbox = params.sandbox.value_or(TRY(boundaryOf(tx, TurnKind::Protected)).sandbox);
        std::ranges::move(TRY(checkStore(tx)), std::back_inserter(report.checks));
        return {};
    }));
    TRY(checkChatSandbox(services, params, report, stop));
    report.ok = std::ranges::count(report.checks, CheckStatus::Failed, &Check::status) == 0;
    if (const auto checked = checkSandbox(services, params, report, stop); !checked) {
        report.checks.push_back(failed(report.protectedWorkReady ? "command" : "sandbox", checked.error()));
        report.checks.back().group = CheckGroup::Protected;
    }
    return report;
}

} // namespace bazilion
