#include "app/cli/chat/missed_turn.h"

namespace bazilion::cli {
namespace {

std::optional<TurnOutcome> outcomeNoted(const ChatBlock& block) {
    return block.notice ? enumFromName<TurnOutcome>(nameOf(*block.notice)) : std::nullopt;
}

bool opensTurn(const ChatBlock& block) {
    return block.kind == BlockKind::User || block.kind == BlockKind::Mail;
}

} // namespace

std::span<const ChatBlock> blocksOfTurn(std::span<const ChatBlock> history, const Input& input) {
    if (input.id.empty()) {
        // Several mails may open one turn.
        const auto last = std::find_if(history.rbegin(), history.rend(), opensTurn);
        return {std::find_if_not(last, history.rend(), opensTurn).base(), history.end()};
    }
    auto first = std::ranges::find(history, input.id, &ChatBlock::id);
    if (first == history.end() && input.text.empty()) {
        // A request to continue has no block of its own.
        first = std::ranges::find_if(history, [&](const ChatBlock& block) { return block.time >= input.createdAt; });
    }
    if (first == history.end()) {
        return {};
    }
    const auto nextMessage = std::find_if(first + 1, history.end(), opensTurn);
    const auto ending = std::find_if(first, nextMessage, outcomeNoted);
    return {first, ending == nextMessage ? nextMessage : ending + 1};
}

TurnEnd endOfTurn(std::span<const ChatBlock> blocks, const Input& input) {
    TurnEnd end{.agentId = input.agentId,
                .conversationId = input.conversationId,
                .inputId = input.id,
                .outcome = TurnOutcome::Completed};
    if (blocks.empty() && !input.id.empty()) {
        end.outcome = TurnOutcome::Failed;
        end.error = "The turn has ended, but how is not known here. Read it with: bazilion conversation show";
    } else if (const auto outcome = blocks.empty() ? std::nullopt : outcomeNoted(blocks.back())) {
        end.outcome = *outcome;
        end.error = *outcome == TurnOutcome::Failed ? std::optional(blocks.back().text) : std::nullopt;
    }
    return end;
}

} // namespace bazilion::cli
