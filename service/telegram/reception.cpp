#include "service/telegram/reception.h"

#include "core/text/strings.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/teams/agents.h"
#include "service/domain/telegram/account.h"
#include "service/domain/telegram/cards.h"
#include "service/telegram/buttons.h"

namespace bazilion::telegram {
namespace {

/// Why a message that has been queued does not start now.
std::string whyItWaits(const Agent& agent) {
    switch (agent.status) {
    case AgentStatus::Paused: return fmt::format("Queued. The Team of {} is paused until /resume.", agent.name);
    case AgentStatus::Waiting: return fmt::format("Queued. {} first waits for your decision or answer.", agent.name);
    default: return agent.workingConversationId ? fmt::format("Queued. {} is still at work.", agent.name) : "";
    }
}

Status submitIncoming(Exchange& exchange, const attachments::Staged& files) {
    constexpr std::string_view questionKey = "question:";
    auto& tx = exchange.tx;
    const auto& incoming = exchange.incoming;
    if (const auto key = TRY(cards::keyOfMessage(tx, incoming.place, incoming.repliesTo));
        key && key->starts_with(questionKey) && incoming.files.empty()) {
        return answerQuestion(exchange, {.id = key->substr(questionKey.size()), .text = incoming.text});
    }
    const auto seated = TRY(agentAt(tx, incoming.place));
    if (!seated) {
        // People talk to each other in a group.
        return incoming.isPrivate || incoming.place.topicId != 0
                   ? offerAgents(exchange, "That went to nobody, since you talk to no Agent here yet.")
                   : Status();
    }
    if (incoming.isUnreadable) {
        return exchange.say("That went to nobody. An Agent takes text, photos and files.");
    }
    const auto agent = TRY(agents::find(tx, *seated));
    const SendParams params{.agent = agent.id,
                            .text = (incoming.isForwarded ? "[Forwarded, and written by someone else]\n" : "") +
                                    incoming.text,
                            .attachments = std::vector<AttachParams>(files.items.size())};
    const auto input = TRY(inputs::submitMessage(tx, params, {Route::Telegram, true}, files)).input;
    if (!input) {
        return exchange.say(input.error().message);
    }
    TRY(recordOrigin(tx, input->id, incoming.place));
    return input->state == InputState::Held ? Status() : exchange.say(whyItWaits(agent));
}

} // namespace

Result<bool> Reception::receive(const Incoming& incoming, std::stop_token stop) {
    const auto account = TRY(m_services.database.read(accountOf));
    if (incoming.senderId == 0 || incoming.place.chatId == 0) {
        return false;
    }
    if (account.codeExpiresAt && incoming.isPrivate && incoming.pressId.empty() && TRY(tryPairing(incoming))) {
        return true;
    }
    if (incoming.senderId != account.ownerId) {
        return false;
    }
    if (!incoming.pressId.empty()) {
        TRY(commit(incoming, [this](Exchange& exchange) { return pressButton(exchange, m_services.commands); }));
        if (m_api.quietUntil() <= m_services.clock.now()) {
            // It only ends the button's spinner.
            std::ignore = m_api.call("answerCallbackQuery", {{"callback_query_id", incoming.pressId}}, stop);
        }
    } else if (const auto command = commandIn(incoming)) {
        if (!command->bot.empty() && command->bot != asciiLower(account.botName.value_or(""))) {
            return false;
        }
        TRY(commit(incoming, [&](Exchange& exchange) { return runCommand(exchange, *command); }));
    } else if (!incoming.text.empty() || !incoming.files.empty() || incoming.isUnreadable) {
        TRY(takeMessage(incoming, stop));
    } else {
        return false;
    }
    return true;
}

Result<bool> Reception::tryPairing(const Incoming& incoming) {
    const auto command = commandIn(incoming);
    return m_services.database.write([&](Transaction& tx) -> Result<bool> {
        if (!TRY(pairWith(tx, command ? command->argument : incoming.text, incoming.senderId, incoming.senderName))) {
            return false;
        }
        Exchange exchange{tx, incoming};
        TRY(markHandled(tx, incoming.updateId));
        TRY(welcome(exchange));
        tx.publish(event::changed, {Resource::Attention});
        return true;
    });
}

Status Reception::takeMessage(const Incoming& incoming, std::stop_token stop) {
    const bool needsFiles =
        !incoming.files.empty() &&
        TRY(m_services.database.read([&](Transaction& tx) { return agentAt(tx, incoming.place); })).has_value();
    const staging::Place place(m_services.home);
    const auto files = needsFiles ? fetchFiles(incoming, place.path(), stop) : attachments::Staged();
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "The connection was closed.");
    }
    return commit(incoming, [&](Exchange& exchange) -> Status { return submitIncoming(exchange, TRY(files)); });
}

Result<attachments::Staged> Reception::fetchFiles(const Incoming& incoming, const Path& folder, std::stop_token stop) {
    constexpr int maxTries = 4;
    const staging::Place downloads(m_services.home);
    TRY(makeFolder(downloads.path()));
    std::vector<AttachParams> files;
    for (const auto& file : incoming.files) {
        ApiResult<std::string> bytes =
            std::unexpected(ApiFailure{.kind = ApiFailure::Kind::Refused, .cause = "the file is too big"});
        Backoff backoff;
        for (int tries = 1; std::cmp_less_equal(file.bytes, maxFileBytes); ++tries) {
            bytes = m_api.download(file.id, maxFileBytes, stop);
            if (bytes || bytes.error().kind == ApiFailure::Kind::Refused || tries == maxTries ||
                !m_services.clock.sleepUntil(backoff.next(m_services.clock, bytes.error().retryAt), stop)) {
                break;
            }
        }
        if (!bytes) {
            return fail(ErrorCode::Unavailable, "{} could not be fetched ({}), so the message went to nobody. {}",
                        file.name, bytes.error().cause,
                        bytes.error().mentions("too big") ? "Telegram gives a bot files of up to 20 MB."
                                                          : "Send it again.");
        }
        files.push_back({.path = downloads.path() / std::to_string(files.size()), .name = file.name});
        TRY(replaceFile(files.back().path, *bytes));
    }
    return attachments::stage(folder, files);
}

Status Reception::commit(const Incoming& incoming, const std::function<Status(Exchange&)>& act) {
    std::vector<std::string> agentsToStop;
    const auto attempt = [&](const std::function<Status(Exchange&)>& step) {
        return m_services.database.write([&](Transaction& tx) -> Status {
            Exchange exchange{tx, incoming};
            TRY(markHandled(tx, incoming.updateId));
            // A download takes a while, in which the owner may have been unpaired.
            TRY(TRY(accountOf(tx)).ownerId == incoming.senderId ? step(exchange) : Status());
            agentsToStop = std::move(exchange.agentsToStop);
            return {};
        });
    };
    auto done = attempt(act);
    if (!done && done.error().code != ErrorCode::StorageFailed) {
        done = attempt([&](Exchange& exchange) { return exchange.say(done.error().message); });
    }
    for (const auto& id : agentsToStop) {
        m_turns.cancel(id);
    }
    return done;
}

} // namespace bazilion::telegram
