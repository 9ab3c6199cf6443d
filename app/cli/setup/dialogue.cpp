#include "app/cli/chat/interactive.h"
#include "app/cli/setup/plan.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/models.h"
#include "app/cli/views/spend.h"
#include "core/protocol/config.h"
#include "core/protocol/doctor.h"
#include "core/protocol/service.h"
#include "core/protocol/templates.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

constexpr std::size_t maxListedChoices = 30;

/// Repeats a step, showing its error each time, until it succeeds or the person or the service leaves.
template <class Step>
auto insistOn(Session& session, Step step) {
    auto result = step();
    while (!result && result.error().code != ErrorCode::Cancelled && session.client.isOpen()) {
        session.reportError(result.error());
        result = step();
    }
    return result;
}

/// A number picks from the list; any other answer is returned as it was typed.
Result<std::string> choose(std::string_view question, const std::vector<std::string>& choices) {
    const auto listed = std::min(choices.size(), maxListedChoices);
    for (std::size_t index = 0; index < listed; ++index) {
        err().write(fmt::format("{:4}  ", index + 1), Style::Dim).line(choices[index]);
    }
    if (listed < choices.size()) {
        err().line(fmt::format("      and {} more, which you can name", choices.size() - listed), Style::Dim);
    }
    const auto answer = TRY(ask(question, choices.empty() ? "" : choices.front()));
    bool isNumber = false;
    const auto number = QByteArray::fromStdString(answer).toULong(&isNumber);
    if (answer.empty() || (isNumber && (number < 1 || number > listed))) {
        return fail(ErrorCode::InvalidInput, "Give a name, or a number from the list.");
    }
    return isNumber ? choices[number - 1] : answer;
}

/// Nothing when there is no Agent yet, or the person wants another.
Result<std::optional<Agent>> askForExistingAgent(Session& session) {
    std::vector<std::string> names;
    for (const auto& agent : TRY(session.call(rpc::agentList)).items) {
        names.push_back(fmt::format("{}/{}", agent.teamId, agent.name));
    }
    if (names.empty()) {
        return std::nullopt;
    }
    const auto answer = TRY(choose("Agent to chat with, or \"new\" to set up another", names));
    if (asciiLower(answer) == "new") {
        return std::nullopt;
    }
    return std::optional(TRY(session.call(rpc::agentGet, {answer})));
}

/// Returns the address to propose, if a server was found.
Result<std::string> listProviders(Session& session) {
    const auto presets = TRY(session.call(rpc::providerPresets)).items;
    const auto found = TRY(session.call(rpc::providerDetect)).items;
    err().line("Where does the model run?", Style::Bold);
    Table table;
    for (const auto& server : found) {
        table.add({"  " + server.url, {fmt::format("found: {}", server.label), Style::Good}});
    }
    for (const auto& provider : TRY(session.call(rpc::providerList)).items) {
        table.add({"  " + provider.name, "added: " + provider.url});
    }
    table.add({"  download", "a model on this computer, with no account"})
        .add({"  an address", "of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1"})
        .add({"  a name", "of these:"})
        .print({}, err());
    err().line(fmt::format("    {}", fmt::join(presets | std::views::transform(&ProviderPreset::name), ", ")),
               Style::Dim);
    return found.empty() ? std::string() : found.front().url;
}

Result<std::string> askForLocalModel(Session& session) {
    const auto models = TRY(session.call(rpc::modelList));
    if (models.serverProblem) {
        return fail(ErrorCode::Unavailable, "{}", *models.serverProblem);
    }
    for (const auto& each : models.suggested) {
        err().line(fmt::format("  {}: {}, for a computer with {} GB of memory", each.source, downloadSize(each.bytes),
                               each.memoryGb),
                   Style::Dim);
    }
    return ask("Name on Hugging Face, or GGUF file", models.suggested.at(0).source);
}

Result<std::vector<ModelInfo>> askForServer(Session& session, SetupPlan& plan, const std::string& proposal) {
    const auto answer = TRY(ask("Address or name", proposal));
    if (answer.empty()) {
        return fail(ErrorCode::InvalidInput, "An Agent needs a model. Ctrl-C leaves the set-up.");
    }
    plan.url = plan.provider = plan.key = plan.pull = std::nullopt;
    if (asciiLower(answer) == "download") {
        plan.pull = TRY(askForLocalModel(session));
        return findModels(session, plan);
    }
    const auto presets = TRY(session.call(rpc::providerPresets)).items;
    const auto preset = std::ranges::find(presets, asciiLower(answer), &ProviderPreset::name);
    (preset == presets.end() && answer.find_first_of(":./") != std::string::npos ? plan.url : plan.provider) = answer;
    if (preset != presets.end() && preset->hostSuffix) {
        plan.url = TRY(ask(fmt::format("Its address, as https://NAME{}", *preset->hostSuffix)));
    }
    const bool needsNoKey = answer == proposal || plan.provider == localProvider;
    if (auto key = needsNoKey ? "" : TRY(askSecret("API key (not shown; Enter if it needs none or has one already)"));
        !key.empty()) {
        plan.key = std::move(key);
    }
    return findModels(session, plan);
}

Status askForModel(Session& session, SetupPlan& plan) {
    const auto proposal = TRY(listProviders(session));
    std::vector<std::string> models;
    for (const auto& model : TRY(insistOn(session, [&] { return askForServer(session, plan, proposal); }))) {
        models.push_back(model.id);
    }
    if (!plan.model) {
        plan.model = TRY(insistOn(session, [&] { return choose("Model", models); }));
    }
    return {};
}

/// True if the model passes, or the person wants it all the same.
Result<bool> testModel(Session& session, const SetupPlan& plan) {
    const auto model = TRY(storeProvider(session, plan));
    err().line(fmt::format("Testing {}…", model), Style::Dim);
    const auto test = session.call(rpc::providerTest, {*plan.provider, model});
    if (test) {
        printProviderTest(*test);
    } else if (test.error().code == ErrorCode::Cancelled) {
        return std::unexpected(test.error());
    } else {
        session.reportError(test.error());
    }
    return test && test->calledTool ? true : askYesOrNo("Use it anyway?", false);
}

Status askForTeam(Session& session, SetupPlan& plan) {
    constexpr std::string_view alone = "one Agent";
    std::vector<std::string> choices{std::string(alone)};
    for (const auto& each : TRY(session.call(rpc::templateList)).items) {
        choices.push_back(each.id);
    }
    const auto answer = TRY(choose("Who is on the Team", choices));
    if (answer == alone) {
        plan.agent = TRY(ask("The Agent's name", SetupParams().agentName));
    } else {
        plan.teamTemplate = TRY(session.call(rpc::templateGet, {answer})).id;
    }
    return {};
}

Status askForBudget(SetupPlan& plan) {
    const auto answer =
        TRY(ask(fmt::format("Daily budget in US dollars, beside {} tokens; or \"none\"", grouped(proposedBudgetTokens)),
                fmt::to_string(proposedBudgetUsd)));
    if (asciiLower(answer) == "none") {
        return {};
    }
    plan.budgetUsd = parseAmount(answer);
    if (!plan.budgetUsd) {
        return fail(ErrorCode::InvalidInput, "Give a number such as 2.50, or \"none\".");
    }
    plan.budgetTokens = proposedBudgetTokens;
    return {};
}

Status offerLogin(Session& session, const SetupPlan& plan) {
    if (plan.atLogin ||
        (!TRY(session.call(rpc::loginGet)).enabled && TRY(askYesOrNo("Start Bazilion at login?", true)))) {
        TRY(enableLogin(session));
    }
    return {};
}

Result<std::optional<std::string>> askForFolder() {
    const auto here = absolutePath(".");
    const auto answer =
        TRY(ask("Project folder, or \"none\"", here == absolutePath("~") || here == "/" ? "none" : here));
    if (asciiLower(answer) == "none") {
        return std::nullopt;
    }
    TRY(checkFolder(absolutePath(answer)));
    return std::optional(absolutePath(answer));
}

Result<SandboxKind> askForSandbox(Session& session) {
    const auto current = TRY(session.call(rpc::configGet, {std::string(setting::protectedSandbox.key)}));
    Table()
        .add({"  docker", "a container, from an image that holds the project's tools"})
        .add({"  bubblewrap", "this computer's own tools, read-only; nothing to prepare"})
        .print({}, err());
    const auto answer = TRY(ask("Sandbox for unattended work", current.value.value_or("")));
    return enumFromName<SandboxKind>(TRY(canonicalValue(setting::protectedSandbox, answer))).value();
}

/// Chat needs no sandbox, so one that is not ready is only pointed out.
Status prepareSandbox(Session& session, const std::string& team, SandboxKind sandbox) {
    if (sandbox == SandboxKind::Bubblewrap) {
        auto toolchains = TRY(session.call(rpc::teamGet, {team})).toolchains;
        for (const auto& found : TRY(session.call(rpc::findToolchains)).items) {
            if (std::ranges::find(toolchains, found.folder, &Toolchain::folder) == toolchains.end() &&
                TRY(askYesOrNo(fmt::format("Let the sandbox read {}?", found.folder), true))) {
                toolchains.push_back(found);
            }
        }
        TRY(session.call(rpc::teamEdit, {.team = team, .toolchains = toolchains}));
    }
    const auto report = TRY(session.call(rpc::doctor, {.team = team, .sandbox = sandbox}));
    if (report.protectedWorkReady) {
        err().line("The sandbox is ready.", Style::Good);
        return {};
    }
    err().line("The sandbox is not ready. Unattended work will wait for it.", Style::Warning);
    for (const auto& check : report.checks) {
        if (check.group == CheckGroup::Protected && check.status == CheckStatus::Failed) {
            err().indented("  ", check.summary).indented("  ", check.remedy.value_or(""));
        }
    }
    return {};
}

Result<Agent> askAndCarryOut(Session& session, SetupPlan& plan) {
    if (!plan.folder) {
        plan.folder = TRY(insistOn(session, askForFolder));
    }
    if (!plan.agent && !plan.teamTemplate) {
        TRY(insistOn(session, [&] { return askForTeam(session, plan); }));
    }
    if (!plan.budgetTokens && !plan.budgetUsd) {
        TRY(insistOn(session, [&] { return askForBudget(plan); }));
    }
    if (!plan.sandbox) {
        plan.sandbox = TRY(insistOn(session, [&] { return askForSandbox(session); }));
    }
    // After the questions, since a test needs the provider stored, and leaving before this stores nothing.
    while (!TRY(testModel(session, plan))) {
        plan.model.reset();
        TRY(askForModel(session, plan));
    }
    auto agent = TRY(carryOut(session, plan));
    if (const auto told =
            introduceMemory(session, agent.teamId, plan.excludeMemory ? MemoryInGit::Exclude : MemoryInGit::Ask);
        !told) {
        session.reportError(told.error());
    }
    if (const auto prepared = prepareSandbox(session, agent.teamId, *plan.sandbox); !prepared) {
        session.reportError(prepared.error());
    }
    if (const auto offered = offerLogin(session, plan); !offered) {
        session.reportError(offered.error());
    }
    return agent;
}

} // namespace

Result<Exit> setUpInDialogue(Session& session, SetupPlan plan) {
    TRY(session.connect());
    const bool describesAgent =
        plan.model || plan.folder || plan.team || plan.agent || plan.sandbox || plan.teamTemplate;
    if (!describesAgent) {
        if (const auto agent = TRY(insistOn(session, [&] { return askForExistingAgent(session); }))) {
            return chatInteractively(session, *agent);
        }
    }
    TRY(askForModel(session, plan));
    const auto agent = TRY(insistOn(session, [&] {
        auto made = askAndCarryOut(session, plan);
        // A flag that the service has refused must not be tried for ever.
        plan.folder = plan.team = plan.agent = plan.teamTemplate = std::nullopt;
        plan.budgetTokens.reset();
        plan.budgetUsd.reset();
        return made;
    }));
    err().line();
    return chatInteractively(session, agent);
}

} // namespace bazilion::cli
