#include "service/domain/attention/attention.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/lessons/lessons.h"
#include "service/domain/lessons/reviews.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/reading.h"
#include "service/domain/notices/notices.h"
#include "service/domain/questions/questions.h"
#include "service/domain/triggers/occurrences.h"
#include "service/domain/usage/budgets.h"

namespace bazilion::attention {
namespace {

using ItemList = std::vector<AttentionItem>;

Result<Party> partyOfAgent(Transaction& tx, const std::string& agentId) {
    return TRY(crossings::contactOf(tx, Node::agent(agentId))).party;
}

bool isDecision(AttentionKind kind) {
    return kind <= AttentionKind::Chain || kind == AttentionKind::Question || kind == AttentionKind::Lesson;
}

AttentionItem itemOf(AttentionKind kind, const std::string& key, Party agent, Timestamp time, std::string_view text) {
    constexpr std::size_t maxTextBytes = 1024;
    return {.id = fmt::format("{}:{}", nameOf(kind), key),
            .kind = kind,
            .sourceId = key,
            .needsDecision = isDecision(kind),
            .canRetry = kind == AttentionKind::Parked || kind == AttentionKind::FailedTurn,
            .text = std::string(utf8Prefix(text, maxTextBytes)),
            .agent = std::move(agent),
            .time = time};
}

Status addApprovals(Transaction& tx, ItemList& items) {
    for (const auto& approval : TRY(approvals::list(tx, {ApprovalStatus::Pending}))) {
        const bool isFromUser = approval.source.node.kind == NodeKind::User;
        auto item = itemOf(AttentionKind::Approval, approval.id, isFromUser ? approval.target : approval.source,
                           approval.createdAt, approval.text);
        item.title = fmt::format("{} → {} waits for approval", approval.source.name,
                                 policy::addressOf(approval.target, approval.source.teamId));
        item.source = approval.source;
        item.target = approval.target;
        item.attempt = approval.kind;
        item.conversationId = approval.conversationId;
        item.expiresAt = approval.expiresAt;
        items.push_back(std::move(item));
    }
    return {};
}

Status addCommands(Transaction& tx, ItemList& items, std::span<const CommandRequest> commands) {
    for (const auto& request : commands) {
        const auto agent = TRY(partyOfAgent(tx, request.agentId));
        auto item =
            itemOf(AttentionKind::Command, request.id, agent, request.expiresAt - commandPatience, request.command);
        item.title = fmt::format("{} wants to run a command", agent.name);
        item.expiresAt = request.expiresAt;
        items.push_back(std::move(item));
    }
    return {};
}

Status addQuestions(Transaction& tx, ItemList& items) {
    for (const auto& question : TRY(questions::listOpen(tx))) {
        const auto agent = TRY(partyOfAgent(tx, question.agentId));
        auto item =
            itemOf(AttentionKind::Question, question.id, agent, question.expiresAt - questionPatience, question.prompt);
        item.title = fmt::format("{} has a question", agent.name);
        item.conversationId = question.conversationId;
        item.expiresAt = question.expiresAt;
        items.push_back(std::move(item));
    }
    return {};
}

Status addLessons(Transaction& tx, ItemList& items) {
    for (const auto& lesson : TRY(lessons::list(tx, {.status = LessonStatus::Pending}))) {
        const auto agent = TRY(partyOfAgent(tx, lesson.agentId));
        auto item = itemOf(AttentionKind::Lesson, lesson.id, agent, lesson.proposedAt, lesson.text);
        item.title = fmt::format("A review of {} proposes a lesson", agent.name);
        item.conversationId = lesson.conversationId;
        items.push_back(std::move(item));
    }
    return {};
}

Status addChains(Transaction& tx, ItemList& items) {
    for (const auto& [letter, messages, room] : TRY(mail::limitedChains(tx))) {
        const auto sender = TRY(partyOfAgent(tx, letter.fromId));
        auto item = itemOf(AttentionKind::Chain, letter.chainId, sender, letter.sentAt,
                           room == mail::Room::OutOfHops
                               ? fmt::format("It is {} hops deep, after {} messages.", letter.hop - 1, messages)
                               : fmt::format("It has had {} messages.", messages));
        item.title = fmt::format("A chain of mail has reached its limit at {}", sender.name);
        item.source = sender;
        item.target = TRY(partyOfAgent(tx, letter.toId));
        item.conversationId = letter.sentFrom;
        item.count = messages;
        items.push_back(std::move(item));
    }
    return {};
}

/// One item for each Agent, about its oldest parked input.
Status addParked(Transaction& tx, ItemList& items) {
    for (const auto& row : TRY(tx.sql.rows(R"(
        SELECT id, count(*), min(position) FROM inputs
        WHERE state = 'parked' AND NOT acknowledged AND NOT (SELECT archived FROM agents WHERE id = agent_id)
        GROUP BY agent_id)"))) {
        std::string id;
        std::int64_t count = 0;
        row.into(id, count);
        const auto input = TRY(inputs::get(tx, id));
        const auto agent = TRY(partyOfAgent(tx, input.agentId));
        auto item =
            itemOf(AttentionKind::Parked, input.agentId, agent, input.createdAt, input.parkedReason.value_or(""));
        item.title = fmt::format("{} cannot start", agent.name);
        item.sourceId = input.id;
        item.conversationId = input.conversationId;
        item.count = count;
        item.budgetReached =
            TRY(budgets::standingOf(tx, {.teamId = agent.teamId.value_or(""), .agentId = input.agentId}))
                .refusal.has_value();
        items.push_back(std::move(item));
    }
    return {};
}

/// A spent budget's notice ends with its day, and gives way to a parked item, which tells of the budget too.
Result<bool> isOvertaken(Transaction& tx, const notices::Notice& notice) {
    return notice.kind == AttentionKind::Budget &&
           (usage::dayOf(notice.time) != usage::dayOf(tx.now) ||
            TRY(tx.sql.value<int>(
                "SELECT 1 FROM inputs JOIN agents a ON a.id = agent_id "
                "WHERE state = 'parked' AND NOT acknowledged AND NOT a.archived AND ? IN (a.id, a.team_id)",
                notice.subjectId)));
}

Status addNotices(Transaction& tx, ItemList& items) {
    for (const auto& notice : TRY(notices::list(tx))) {
        if (TRY(isOvertaken(tx, notice))) {
            continue;
        }
        const auto agent = TRY(partyOfAgent(tx, notice.agentId));
        auto item = itemOf(notice.kind, notice.id, agent, notice.time, notice.text);
        item.title = fmt::format("A background turn of {} failed", agent.name);
        item.sourceId = notice.subjectId;
        item.conversationId = notice.conversationId;
        if (notice.kind == AttentionKind::Budget) {
            item.title = fmt::format("The budget of {} is spent",
                                     notice.subjectId == notice.agentId ? agent.name : notice.subjectId);
            item.budgetReached = true;
        } else if (notice.diff) {
            item.title = fmt::format("{} changed while {} worked unwatched", notice.text, agent.name);
            item.diff = notice.diff;
        } else if (const auto input = inputs::get(tx, notice.subjectId);
                   input && input->source == InputSource::Trigger) {
            item.title = fmt::format("A trigger of {} failed", agent.name);
        } else if (notice.peerId) {
            item.source = agent;
            item.target = TRY(partyOfAgent(tx, *notice.peerId));
            item.title =
                fmt::format("Mail from {} did not reach {}", agent.name, policy::addressOf(*item.target, agent.teamId));
        }
        items.push_back(std::move(item));
    }
    return {};
}

std::string keyOfItem(const AttentionItem& item) {
    return item.id.substr(item.id.find(':') + 1);
}

Result<AttentionItem> findNotice(Transaction& tx, std::string_view id) {
    const auto wanted = asciiLower(trimmed(id));
    const auto kind = enumFromName<AttentionKind>(wanted.substr(0, wanted.find(':')));
    if (kind && isDecision(*kind)) {
        return fail(ErrorCode::InvalidInput, "That item needs a decision. Make it with: bazilion {} --help",
                    nameOf(*kind));
    }
    for (auto& item : TRY(list(tx, {}))) {
        if (item.id == wanted) {
            return std::move(item);
        }
    }
    return fail(ErrorCode::NotFound, "There is no notice \"{}\". See them all with: bazilion attention list",
                headline(id, 80));
}

Status dismiss(Transaction& tx, const AttentionItem& item) {
    if (item.kind != AttentionKind::Parked) {
        return notices::remove(tx, keyOfItem(item));
    }
    tx.publish(event::changed, {Resource::Attention});
    for (const auto& ownerId : {item.agent.node.id, item.agent.teamId}) {
        TRY(notices::removeAbout(tx, AttentionKind::Budget, ownerId.value_or("")));
    }
    return tx.sql.run("UPDATE inputs SET acknowledged = 1 WHERE state = 'parked' AND agent_id = ?", keyOfItem(item));
}

} // namespace

Result<std::vector<AttentionItem>> list(Transaction& tx, std::span<const CommandRequest> commands) {
    ItemList items;
    TRY(addCommands(tx, items, commands));
    TRY(addQuestions(tx, items));
    TRY(addApprovals(tx, items));
    TRY(addChains(tx, items));
    TRY(addLessons(tx, items));
    TRY(addParked(tx, items));
    TRY(addNotices(tx, items));
    std::ranges::stable_sort(items, std::greater(),
                             [](const AttentionItem& item) { return std::pair(item.needsDecision, item.time); });
    return items;
}

Status acknowledge(Transaction& tx, const AcknowledgeParams& params) {
    if (params.all == params.id.has_value()) {
        return fail(ErrorCode::InvalidInput, "Name one notice, or ask for all.");
    }
    if (params.id) {
        const auto item = TRY(findNotice(tx, *params.id));
        return dismiss(tx, item);
    }
    for (const auto& item : TRY(list(tx, {}))) {
        TRY(item.needsDecision ? Status() : dismiss(tx, item));
    }
    return {};
}

Status retry(Transaction& tx, const AttentionId& params) {
    const auto item = TRY(findNotice(tx, params.id));
    if (!item.canRetry) {
        return fail(ErrorCode::InvalidInput, "That notice has nothing to try again. Acknowledge it.");
    }
    if (item.kind == AttentionKind::FailedTurn) {
        const auto input = TRY(inputs::get(tx, item.sourceId));
        if (input.source == InputSource::Review) {
            TRY(reviews::request(tx, {input.agentId, input.conversationId}));
        } else if (input.source == InputSource::Chat) {
            TRY(inputs::takeUpAgain(tx, input.id));
        } else {
            TRY(input.source == InputSource::Trigger ? triggers::retryFailed(tx, input) : mail::readAgain(tx, input));
        }
        return dismiss(tx, item);
    }
    for (const auto& input : TRY(inputs::listQueued(tx, keyOfItem(item)))) {
        if (input.state == InputState::Parked) {
            TRY(inputs::retry(tx, input.id));
        }
    }
    return {};
}

} // namespace bazilion::attention
