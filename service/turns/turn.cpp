#include "service/turns/turn.h"

#include "core/text/utf8.h"
#include "service/domain/inputs/instructions.h"
#include "service/domain/lessons/lessons.h"
#include "service/domain/lifecycle/turn_ends.h"
#include "service/domain/mail/reading.h"
#include "service/domain/providers/providers.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/skill_choices.h"
#include "service/domain/teams/teams.h"
#include "service/domain/teams/user_md.h"
#include "service/domain/usage/budgets.h"
#include "service/engine/history.h"
#include "service/platform/log.h"
#include "service/sandbox/host_shell.h"
#include "service/tools/mail/mailbox.h"
#include "service/tools/mcp/mcp_offer.h"
#include "service/tools/tool_gate.h"
#include "service/turns/asker.h"
#include "service/turns/capabilities.h"
#include "service/turns/command_guard.h"
#include "service/turns/metered_model.h"
#include "service/turns/prompt.h"
#include "service/turns/reach.h"
#include "service/turns/reply_gate.h"
#include "service/turns/review.h"
#include "service/turns/turn_entries.h"

namespace bazilion {

/// Everything that is settled before the model is called.
struct Turn::Plan : PromptFacts {
    Provider provider;
    std::string model;
    bool asksBeforeDanger = true;
    budgets::Standing budget;
    std::string prompt;
    Capabilities capabilities;
};

namespace {

usage::Spender spenderOf(const OpenTurn& turn, const Agent& agent) {
    return {turn.id, agent.teamId, agent.id, turn.input.conversationId, agent.model};
}

/// A turn that has no message of its own in the transcript.
bool isChore(const Input& input) {
    return input.source == InputSource::Compaction || input.source == InputSource::Review;
}

FileLedger ledgerOf(Database& database, const std::string& agentId, std::span<const Entry> transcript) {
    return {transcript, [&database, agentId](const std::string& path) {
                return database.read([&](Transaction& tx) { return seen_files::stampOf(tx, agentId, path); });
            }};
}

/// A server whose tools are missing gets a notice in the chat, once for each cause.
Result<ToolGate::ChangingTools> mcpToolsOf(Services& services, const std::string& agentId, ChatLog& log,
                                           const Redactor& redactor) {
    const auto warn = [&](const Error& error) {
        const auto text = toValidText(redactor.apply(error.message));
        if (const auto about = "mcp " + text; !holdsWarning(log.entries(), about)) {
            std::ignore = log.record({warningEntry(about, text, services.clock.now())});
        }
    };
    return std::bind_front(&McpOffer::changedTools, TRY(McpOffer::forAgent(services.integrations, agentId, warn)));
}

} // namespace

Turn::Turn(Services& services, OpenTurn open)
    : m_services(services), m_open(std::move(open)),
      m_log(services.chats.open(m_open.input.agentId, m_open.input.conversationId)),
      m_checkpoint(services, m_open, *m_log) {}

Turn::~Turn() = default;

void Turn::run(std::stop_token shutdown, const std::function<void(ErrorCode)>& parked) {
    const std::stop_callback onShutdown(shutdown, [this] { m_stop.request_stop(); });
    Status worked;
    try {
        worked = isChore(m_open.input) ? doChore(m_stop.get_token()) : work(m_stop.get_token());
    } catch (const std::exception& error) {
        worked = fail(ErrorCode::Internal, "The turn met a fault in Bazilion: {}. Please report it.", error.what());
    }
    const auto result = conclude(worked);
    m_ended = true;
    if (m_open.boundary.sandbox == SandboxKind::Off) {
        // Its background jobs end here, since a start after a crash looks only for those of open turns.
        m_shell.reset();
    }
    m_checkpoint.finish();
    m_log->endTurn();
    m_log.reset();
    logInfo("Turn {} of Agent {} {}{}", m_open.id, m_open.input.agentId, nameOf(result.outcome),
            result.error ? fmt::format(" ({})", nameOf(result.error->code)) : "");
    if (result.error && !result.consumedInput && !result.foundNoWork) {
        parked(result.error->code);
    }
    store(result, shutdown);
    // After the final event, since removing a container takes a moment.
    m_shell.reset();
}

bool Turn::cancel() {
    m_cancelled = true;
    m_stop.request_stop();
    return !m_ended;
}

Result<Turn::Plan> Turn::prepare() {
    Plan plan;
    SkillChoice skills;
    Outlets outlets;
    bool looksBack = m_open.input.source == InputSource::Review;
    TRY(m_services.database.read([&](Transaction& tx) -> Status {
        plan.agent = TRY(agents::find(tx, m_open.input.agentId));
        const auto team = TRY(teams::get(tx, plan.agent.teamId));
        plan.project = TRY(teams::projectOf(tx, team));
        plan.userMd = TRY(user_md::get(tx, {team.id})).content;
        plan.lessons = TRY(lessons::forPrompt(tx, plan.agent.id));
        plan.undone = TRY(checkpoint_records::undoneSinceLastTurn(tx, m_open.input.conversationId));
        plan.addressBook = TRY(mail::addressBookOf(tx, plan.agent));
        skills = TRY(skill_choices::ofAgent(tx, plan.agent.id));
        const auto name = TRY(providers::parseModel(plan.agent.model));
        plan.provider = TRY(providers::get(tx, name.provider));
        plan.model = name.model;
        plan.source = m_open.input.source;
        plan.budget = TRY(budgets::standingOf(tx, spenderOf(m_open, plan.agent)));
        outlets = TRY(Outlets::read(tx));
        // An input that has had a turn may be anywhere in the transcript.
        looksBack = looksBack || TRY(turn_ends::anyFor(tx, m_open.input.id));
        plan.asksBeforeDanger = TRY(settings::valueOf(tx, setting::bashApproval)) != "off";
        return {};
    }));
    TRY(m_log->beginTurn(plan.project.root, looksBack ? ChatLog::Reach::Whole : ChatLog::Reach::Live));
    m_hasLog = true;
    if (plan.budget.refusal) {
        return std::unexpected(*plan.budget.refusal);
    }
    if (!plan.provider.enabled) {
        return fail(
            ErrorCode::Unavailable,
            "The provider \"{0}\" is switched off. Switch it on in Settings, or with: bazilion provider add {0}",
            plan.provider.name);
    }
    plan.skills = TRY(m_services.skills.attached(skills));
    plan.prompt = TRY(buildPrompt(m_services.home, plan, m_open.boundary.sandbox, m_services.clock.now()));
    plan.capabilities = capabilitiesOf(m_open.boundary, {plan.addressBook, m_open.attended}, outlets);
    return plan;
}

Result<std::unique_ptr<Shell>> Turn::openShell(const Plan& plan, std::stop_token stop) {
    const auto [kind, sandbox] = m_open.boundary;
    if (kind == TurnKind::Local && sandbox == SandboxKind::Off) {
        return std::make_unique<HostShell>(plan.project.root, plan.capabilities.environment, m_open.id);
    }
    const auto request = [&database = m_services.database, agent = plan.agent, attached = plan.skills] {
        return database.read([&](Transaction& tx) { return sandboxRequestOf(tx, agent.teamId, agent.id, attached); });
    };
    auto shell = m_services.sandboxes.open(sandbox, request, Preflight::Usual, stop);
    if (!shell) {
        return std::unexpected(withRemedyFor(kind, shell.error()));
    }
    return shell;
}

Status Turn::recordOpening() {
    const auto& input = m_open.input;
    if (holdsInput(m_log->entries(), input)) {
        m_foundNoWork = isOvertaken(m_log->entries(), input);
        return {};
    }
    if (input.source != InputSource::Mail) {
        return recordInput(*m_log, m_services.home, m_open, m_services.clock.now());
    }
    // Taken this late, so that a wake which cannot start leaves its mail unread.
    const auto reading = TRY(m_services.database.write([&](Transaction& tx) { return mail::takeForWake(tx, input); }));
    m_foundNoWork = reading.mails.empty();
    return m_foundNoWork ? Status() : recordMail(*m_log, input, reading.mails, m_services.clock.now());
}

Status Turn::rememberInstructions(const Path& root) {
    if (m_open.boundary.kind == TurnKind::Protected && !m_remembersInstructions) {
        const auto text = instructions::read(m_services.home, root);
        TRY(m_services.database.write([&](Transaction& tx) { return instructions::remember(tx, m_open, text); }));
        m_remembersInstructions = true;
    }
    return {};
}

Status Turn::doChore(std::stop_token stop) {
    const auto plan = TRY(prepare());
    MeteredModel model(m_services, TRY(reachModel(m_services, plan.provider, plan.model, stop)),
                       spenderOf(m_open, plan.agent));
    m_foundNoWork = true;
    auto done = m_open.input.source == InputSource::Review
                    ? reviewForLessons(m_services, m_open.input, model, m_log->entries(), stop)
                    : compact(plan, model, stop);
    m_foundNoWork = !model.isOutOfBudget();
    return done;
}

Status Turn::compact(const Plan& plan, MeteredModel& model, std::stop_token stop) {
    ReplyGate sink(m_services, m_open.input, *m_log);
    ModelRequest request{plan.prompt, historyOf(m_log->entries())};
    std::ranges::transform(plan.capabilities.tools, std::back_inserter(request.tools), &Tool::spec);
    AgentLoop loop(model, sink, m_services.clock, std::move(request), model.facts().contextWindow);
    auto compacted = loop.compact(stop);
    if (compacted) {
        m_contextTokens = loop.contextTokens();
    } else if (!stop.stop_requested() && !model.isOutOfBudget() && !m_log->entries().empty()) {
        TRY(m_log->record({compactionFailureEntry(compacted.error(), m_services.clock.now())}));
    }
    return compacted;
}

Status Turn::warnOfMissingPrice(const Agent& agent) {
    const auto about = "no-price " + agent.model;
    if (holdsWarning(m_log->entries(), about)) {
        return {};
    }
    return m_log->record({warningEntry(about,
                                       fmt::format("{0} has no price, so the budget in money cannot count it. Add a "
                                                   "budget in tokens, or set a price in Settings or with: "
                                                   "bazilion model edit {0} --input-price X --output-price Y",
                                                   agent.model),
                                       m_services.clock.now())});
}

Status Turn::work(std::stop_token stop) {
    auto plan = TRY(prepare());
    auto shell = TRY(openShell(plan, stop));
    MeteredModel model(m_services, TRY(reachModel(m_services, plan.provider, plan.model, stop)),
                       spenderOf(m_open, plan.agent));
    m_shell = std::move(shell);
    TRY(recordOpening());
    auto history = historyOf(m_log->entries());
    // The latter is a request to continue work that has been finished since.
    if (m_foundNoWork || history.empty() || history.back()->role == Role::Assistant) {
        return {};
    }
    TRY(plan.budget.limitsOnlyMoney && !model.facts().price ? warnOfMissingPrice(plan.agent) : Status());
    ReplyGate sink(m_services, m_open.input, *m_log);
    TRY(sink.check());
    Mailbox mailbox{m_services.database, m_services.clock, m_services.mailSignals, m_open};
    auto redactor = redactorOf(m_services, stop);
    const bool onHost = m_open.boundary.sandbox == SandboxKind::Off;
    CommandGuard guard(m_services, m_open, *m_log, plan.project.root);
    Asker asker(m_services, m_open, *m_log, m_cancelled);
    const auto willWrite = [&]() -> Status {
        TRY(rememberInstructions(plan.project.root));
        return m_checkpoint.open(plan.agent.teamId, plan.project.root, stop);
    };
    ToolGate gate(std::move(plan.capabilities.tools),
                  plan.capabilities.reachesMcp ? TRY(mcpToolsOf(m_services, plan.agent.id, *m_log, redactor)) : nullptr,
                  {.home = m_services.home,
                   .database = m_services.database,
                   .turn = m_open,
                   .root = plan.project.root,
                   .shell = *m_shell,
                   .mailbox = mailbox,
                   .memories = m_services.memories,
                   .integrations = m_services.integrations,
                   .environment = std::move(plan.capabilities.environment),
                   .redactor = redactor,
                   .ledger = ledgerOf(m_services.database, plan.agent.id, m_log->entries()),
                   .outputFolder = onHost ? std::optional(Path(plan.agent.path) / "outputs") : std::nullopt,
                   .showOutput = [this](std::string text) { m_log->showToolOutput(std::move(text)); },
                   .ask = [&](const Question& draft) { return asker.ask(draft, stop); },
                   .willWrite = willWrite},
                  [&](const std::string& command, std::stop_token token) {
                      return plan.asksBeforeDanger ? guard.approve(command, token) : Status();
                  });
    AgentLoop loop(model, sink, m_services.clock,
                   {.systemPrompt = redactor.apply(std::exchange(plan.prompt, {})),
                    .messages = std::move(history),
                    .tools = gate.specs(stop),
                    .reasoning = plan.agent.reasoning,
                    .cacheKey = m_open.input.conversationId,
                    .onSent = [this] { m_shell->startNext(); }},
                   model.facts().contextWindow);
    auto worked = loop.run(gate, stop);
    m_filesSeen = gate.ledger().filesOfThisTurn();
    m_streamedUnder = sink.permit();
    m_outOfBudget = model.isOutOfBudget();
    m_contextTokens = loop.contextTokens();
    return worked;
}

TurnResult Turn::conclude(const Status& worked) {
    auto result = worked ? TurnResult{.outcome = TurnOutcome::Completed, .consumedInput = !m_foundNoWork}
                         : concludeEarly(worked.error());
    result.foundNoWork = m_foundNoWork;
    result.streamedUnder = m_streamedUnder;
    result.outOfBudget = m_outOfBudget && result.outcome == TurnOutcome::Failed;
    result.contextTokens = m_contextTokens;
    if (m_hasLog) {
        result.trace = traceOf(*m_log, m_open.input);
    }
    return result;
}

TurnResult Turn::concludeEarly(const Error& error) {
    TurnResult result{.outcome = TurnOutcome::Failed, .error = error};
    if (m_stop.stop_requested()) {
        result = {.outcome = m_cancelled ? TurnOutcome::Cancelled : TurnOutcome::Interrupted};
        m_foundNoWork = m_foundNoWork || isChore(m_open.input);
    }
    const auto now = m_services.clock.now();
    if (m_hasLog && !m_foundNoWork && result.outcome == TurnOutcome::Cancelled) {
        // Cancelled before it began: the message shows in the chat, and never starts by itself.
        if (const auto recorded = recordOpening(); !recorded) {
            result.error = recorded.error();
        }
    }
    result.consumedInput = m_hasLog && !m_foundNoWork && holdsInput(m_log->entries(), m_open.input) &&
                           (m_shell || result.outcome == TurnOutcome::Cancelled);
    if (result.consumedInput) {
        if (const auto recorded = recordEnd(*m_log, m_open, result, now); !recorded) {
            logWarning("The end of turn {} is not in its transcript: {}", m_open.id, recorded.error().message);
        }
    }
    return result;
}

void Turn::store(const TurnResult& result, std::stop_token shutdown) {
    const auto end = turn_records::endEvent(m_open, result);
    bool announced = false;
    const auto finish = [&](Transaction& tx) -> Status {
        TRY(turn_ends::conclude(tx, m_open, result));
        TRY(seen_files::remember(tx, m_open.input.agentId, m_filesSeen));
        if (!announced) {
            tx.publish(event::turnEnded, end, end.agentId);
        }
        return {};
    };
    // Until this is stored the Agent counts as busy, so it is tried for as long as it takes.
    constexpr Milliseconds longestPause = std::chrono::minutes(1);
    for (Milliseconds pause(250);; pause = std::min(2 * pause, longestPause)) {
        const auto stored = m_services.database.cleanUp(finish);
        if (stored) {
            return;
        }
        logWarning("The end of turn {} cannot be stored yet: {}", m_open.id, stored.error().message);
        if (!std::exchange(announced, true)) {
            m_services.events.publish(PublishedEvent::of(event::turnEnded, end, end.agentId));
        }
        if (!m_services.clock.sleepUntil(m_services.clock.now() + pause, shutdown)) {
            return;
        }
    }
}

} // namespace bazilion
