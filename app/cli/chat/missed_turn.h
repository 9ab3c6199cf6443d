#pragma once

#include "core/protocol/chat.h"

#include <span>

namespace bazilion::cli {

// For a client that missed events, and has only the history to go by.

/// The blocks of an input's turn. An input with no id stands for the last turn.
std::span<const ChatBlock> blocksOfTurn(std::span<const ChatBlock> history, const Input& input);

/// How the turn with those blocks ended. Its `turnId` is empty.
TurnEnd endOfTurn(std::span<const ChatBlock> blocks, const Input& input);

} // namespace bazilion::cli
