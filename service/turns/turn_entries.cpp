#include "service/turns/turn_entries.h"

#include "core/base/ids.h"
#include "service/domain/inputs/attachments.h"
#include "service/engine/history.h"
#include "service/tools/mail/mail_tools.h"
#include "service/tools/mail/mailbox.h"
#include "service/tools/person/person_tools.h"

#include <algorithm>

namespace bazilion {
namespace {

Status recordAfterOpenCalls(ChatLog& log, std::initializer_list<Entry> last) {
    const auto time = last.begin()->time;
    std::vector<Entry> entries;
    for (auto& result : resultsForOpenCalls(log.entries(), time)) {
        if (result.toolName == person_tools::askName) {
            result.parts = {TextPart{person_tools::outcomeText({.state = QuestionState::Interrupted})}};
        }
        entries.push_back(messageEntry(newUuid(), time, std::move(result)));
    }
    entries.insert(entries.end(), last);
    return log.record(std::move(entries));
}

Result<std::vector<Part>> partsWithFiles(const Home& home, const OpenTurn& turn) {
    const auto& input = turn.input;
    const auto folder =
        (turn.boundary.sandbox == SandboxKind::Off ? home.uploads(input.agentId) : "/inputs") / input.id;
    std::vector<Part> parts;
    std::string note = "[Attached files:";
    if (!input.text.empty()) {
        parts.emplace_back(TextPart{input.text});
        note.insert(0, "\n\n");
    }
    for (const auto& file : input.attachments) {
        note += fmt::format("\n{} ({}, {} bytes)", (folder / file.name).string(), file.mimeType, file.bytes);
    }
    parts.emplace_back(TextPart{note + ']'});
    for (auto& image : TRY(attachments::hand(home, input))) {
        parts.emplace_back(ImagePart{std::move(image.mimeType), std::move(image.data)});
    }
    return parts;
}

} // namespace

bool holdsInput(std::span<const Entry> entries, const Input& input) {
    return std::ranges::find(entries.rbegin(), entries.rend(), input.id, &Entry::id) != entries.rend();
}

Status recordInput(ChatLog& log, const Home& home, const OpenTurn& turn, Timestamp now) {
    const auto& input = turn.input;
    if (!input.attachments.empty()) {
        return recordAfterOpenCalls(
            log, {factEntry(newUuid(), now, fact::attachments, {{"items", toJson(input.attachments)}}),
                  messageEntry(input.id, now, {.parts = TRY(partsWithFiles(home, turn)), .time = now})});
    }
    if (input.text.empty()) {
        return recordAfterOpenCalls(log, {factEntry(input.id, now, fact::continued, Json::object())});
    }
    return recordAfterOpenCalls(log, {messageEntry(input.id, now, {.parts = {TextPart{input.text}}, .time = now})});
}

Status recordMail(ChatLog& log, const Input& wake, std::span<const Mail> mails, Timestamp now) {
    Json data{{"inputId", wake.id}};
    for (const auto& mail : mails) {
        data["mails"].push_back({{"id", mail.id}, {"from", mail.from}, {"text", mail.text}});
    }
    return recordAfterOpenCalls(log,
                                {factEntry(newUuid(), now, fact::mail, std::move(data)),
                                 messageEntry(wake.id, now, {.parts = {TextPart{frameMail(mails)}}, .time = now})});
}

bool isOvertaken(std::span<const Entry> entries, const Input& input) {
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [](const Entry& entry) {
        return entry.message ? entry.message->role == Role::User : entry.factType == fact::continued;
    });
    return holdsInput(entries, input) && last != entries.rend() && last->id != input.id;
}

TurnTrace traceOf(const ChatLog& log, const Input& input) {
    const auto& entries = log.entries();
    const auto opening = std::ranges::find(entries.rbegin(), entries.rend(), input.id, &Entry::id);
    if (opening == entries.rend() || isOvertaken(entries, input)) {
        return {};
    }
    TurnTrace trace{.veiled = log.isVeiled()};
    if (const auto before = std::next(opening); before != entries.rend() && before->factType == fact::mail) {
        for (const Json& mail : arrayAt(before->fact, "mails")) {
            trace.seenMail.push_back(stringAt(mail, "id"));
        }
    }
    for (const auto& entry : std::span(opening.base(), entries.end())) {
        if (!entry.message) {
            continue;
        }
        trace.closingText = entry.message->role == Role::Assistant ? entry.message->text() : std::string();
        for (const Json& id : arrayAt(entry.message->details, mail_tools::readDetail)) {
            trace.seenMail.push_back(id.is_string() ? id.get<std::string>() : std::string());
        }
    }
    return trace;
}

Status recordEnd(ChatLog& log, const OpenTurn& turn, const TurnResult& result, Timestamp now) {
    Json data{{"turnId", turn.id}, {"outcome", nameOf(result.outcome)}};
    if (result.error) {
        data["error"] = result.error->message;
    }
    return recordAfterOpenCalls(log, {factEntry(newUuid(), now, fact::turnEnd, std::move(data))});
}

std::optional<TurnOutcome> recordedOutcome(std::span<const Entry> entries, const OpenTurn& turn) {
    // What a turn's checkpoint has to say follows its end.
    while (entries.size() > 1 &&
           (entries.back().factType == fact::checkpoint || entries.back().factType == fact::warning)) {
        entries = entries.first(entries.size() - 1);
    }
    const auto& last = entries.back();
    if (last.factType == fact::turnEnd && stringAt(last.fact, "turnId") == turn.id) {
        return enumFromName<TurnOutcome>(stringAt(last.fact, "outcome"));
    }
    const auto& reply = last.message;
    const bool answered =
        reply && reply->role == Role::Assistant && !reply->wasCutShort() && reply->all<ToolCall>().empty();
    return answered ? std::optional(TurnOutcome::Completed) : std::nullopt;
}

} // namespace bazilion
