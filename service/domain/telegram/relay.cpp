#include "service/domain/telegram/relay.h"

#include "core/text/strings.h"
#include "service/domain/skills/hidden_characters.h"
#include "service/domain/teams/agents.h"
#include "service/domain/telegram/account.h"
#include "service/domain/telegram/cards.h"
#include "service/domain/telegram/outbox.h"

namespace bazilion::telegram::relay {
namespace {

Parcel envelopeFor(const Permit& permit, Place place) {
    const auto& attempt = permit.attempt();
    return {.place = place,
            .speaker = Speaker{attempt.origin, permit.sourceId(), attempt.conversationId, attempt.approvalId}};
}

/// Empty where it goes without saying.
Result<std::string> nameToShow(Transaction& tx, const Permit& permit, Place place) {
    return TRY(agentAt(tx, place)) == permit.sourceId() ? std::string() : permit.attempt().source.name;
}

Result<Ruling> rulingOnSpeaking(Transaction& tx, const Input& input) {
    return crossings::decide(tx, {AttemptKind::Reply, Node::agent(input.agentId), Node::user(), input.conversationId},
                             Recording::Never);
}

Result<std::optional<Permit>> permitToSpeak(Transaction& tx, const Input& input) {
    return TRY(rulingOnSpeaking(tx, input)).permit;
}

Status addCard(Transaction& tx, Parcel envelope, std::string key, std::span<const Passage> passages) {
    envelope.card = std::move(key);
    TRY(cards::open(tx, envelope.card));
    return outbox::addText(tx, envelope, passages);
}

} // namespace

Status reply(Transaction& tx, const Permit& permit, const std::string& inputId, const std::string& text) {
    const auto place = TRY(audienceOf(tx, inputId));
    if (!place) {
        return {};
    }
    auto name = TRY(nameToShow(tx, permit, *place));
    const std::array passages{Passage{std::move(name), Markup::Bold}, Passage{text, Markup::Markdown}};
    return outbox::addText(tx, envelopeFor(permit, *place), passages);
}

Status file(Transaction& tx, const Permit& permit, const std::string& inputId, const DeliveredFile& delivered) {
    constexpr std::int64_t maxPhotoBytes = 10'000'000;
    const auto place = TRY(audienceOf(tx, inputId));
    if (!place) {
        return {};
    }
    auto parcel = envelopeFor(permit, *place);
    parcel.file = delivered;
    parcel.plain = TRY(nameToShow(tx, permit, *place));
    if ((delivered.mimeType == "image/png" || delivered.mimeType == "image/jpeg") && delivered.bytes <= maxPhotoBytes) {
        parcel.kind = ParcelKind::Photo;
        TRY(outbox::add(tx, parcel));
    }
    parcel.kind = ParcelKind::Document;
    return outbox::add(tx, parcel);
}

Status question(Transaction& tx, const Permit& permit, const Question& asked) {
    constexpr std::size_t maxLabelBytes = 60;
    const auto inputId = TRY(tx.sql.value<std::string>(
        "SELECT input_id FROM questions q JOIN turns t ON t.id = turn_id WHERE q.id = ?", asked.id));
    const auto place = TRY(originOf(tx, inputId.value_or("")));
    if (!place) {
        return {};
    }
    auto envelope = envelopeFor(permit, *place);
    std::string choices;
    for (std::int64_t index = 0; const auto& choice : asked.choices) {
        choices += fmt::format("\n{}. {}{}{}", index + 1, choice.label,
                               index == asked.recommendedIndex ? " (recommended)" : "",
                               choice.description ? ": " + *choice.description : "");
        envelope.keyboard.push_back(
            {Button::of(headline(choice.label, maxLabelBytes), Action::Choose, fmt::format("{} {}", asked.id, index))});
        ++index;
    }
    envelope.keyboard.push_back({Button::of("Skip", Action::Skip, asked.id)});
    const std::array passages{Passage{permit.attempt().source.name + " asks", Markup::Bold}, Passage{asked.prompt},
                              Passage{choices + "\n\nTo answer in your own words, reply to this message."}};
    return addCard(tx, std::move(envelope), "question:" + asked.id, passages);
}

Status streamedReply(Transaction& tx, const Input& input, const std::string& text) {
    if (!TRY(audienceOf(tx, input.id))) {
        return {};
    }
    const auto permit = TRY(permitToSpeak(tx, input));
    return permit ? reply(tx, *permit, input.id, text)
                  : withheld(tx, input, "The policy has changed since it was written.");
}

Status toolImage(Transaction& tx, const Input& input, ImageData image) {
    const auto place = TRY(audienceOf(tx, input.id));
    const auto permit = place ? TRY(permitToSpeak(tx, input)) : std::nullopt;
    if (!permit) {
        return {};
    }
    auto parcel = envelopeFor(*permit, *place);
    parcel.kind = ParcelKind::Photo;
    parcel.image = std::move(image);
    parcel.plain = TRY(nameToShow(tx, *permit, *place));
    return outbox::add(tx, parcel);
}

Result<bool> canAskAboutCommands(Transaction& tx, const Input& input) {
    return TRY(originOf(tx, input.id)) && !TRY(accountOf(tx)).paused && TRY(permitToSpeak(tx, input));
}

Status command(Transaction& tx, const Input& input, const CommandRequest& request) {
    const auto place = TRY(originOf(tx, input.id));
    const auto permit = place ? TRY(permitToSpeak(tx, input)) : std::nullopt;
    if (!permit) {
        return {};
    }
    auto envelope = envelopeFor(*permit, *place);
    envelope.keyboard = {
        {Button::of("Run once", Action::Run, request.id), Button::of("Deny", Action::Refuse, request.id)}};
    auto passages = shownExactly(request.command);
    passages.insert(passages.begin(),
                    Passage{permit->attempt().source.name + " wants to run a command in its sandbox", Markup::Bold});
    passages.push_back({request.reason});
    return addCard(tx, std::move(envelope), "command:" + request.id, passages);
}

Status withheld(Transaction& tx, const Input& input, const std::string& reason) {
    const auto place = TRY(originOf(tx, input.id));
    return place ? outbox::say(tx, *place, "The reply is withheld. " + reason) : Status();
}

Status silence(Transaction& tx, const Input& input) {
    const auto place = TRY(originOf(tx, input.id));
    return place
               ? outbox::say(tx, *place, TRY(agents::lastName(tx, input.agentId)) + " ended its turn without a reply.")
               : Status();
}

Status failure(Transaction& tx, const Input& input, InputState state, const std::string& cause) {
    const auto place = TRY(originOf(tx, input.id));
    if (!place || state == InputState::Waiting) {
        return {};
    }
    const auto name = TRY(agents::lastName(tx, input.agentId));
    const auto detail = TRY(causeToShow(tx, input.agentId, cause));
    if (state != InputState::Parked) {
        return outbox::say(tx, *place, fmt::format("The turn of {} failed. {}", name, detail));
    }
    // Each change of a setting tries it again.
    const auto item = "parked:" + input.agentId;
    if (!TRY(cards::open(tx, cards::noticeKey(item, input.id + cause)))) {
        return {};
    }
    return outbox::say(
        tx, *place, fmt::format("{} cannot start, and keeps your message. {}", name, detail),
        {{Button::of("Try again", Action::Retry, item), Button::of("Discard", Action::Discard, input.agentId)}});
}

Result<bool> isCutOff(Transaction& tx, const std::string& agentId) {
    return TRY(rulingOnSpeaking(tx, {.agentId = agentId})).isDenied();
}

Result<std::string> causeToShow(Transaction& tx, const std::string& agentId, const std::string& cause) {
    return TRY(permitToSpeak(tx, {.agentId = agentId})) ? cause : "The cause is in the app.";
}

std::vector<Passage> shownExactly(const std::string& text) {
    auto visible = hidden_characters::removedFrom(text);
    const auto* warning =
        visible == text ? "" : "It has hidden characters, which are left out here. The app shows them.";
    return {{warning}, {std::move(visible), Markup::Code}};
}

} // namespace bazilion::telegram::relay
