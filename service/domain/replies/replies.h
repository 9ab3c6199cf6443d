#pragma once

#include "core/protocol/approvals.h"
#include "service/domain/inputs/turn_records.h"

// The crossing from an Agent to the user. A turn that may not stream is veiled: one block stands for it in the chat,
// and its closing text is decided when it ends.
namespace bazilion::replies {

/// A closing text of exactly this, in a turn that mail or a trigger woke, reaches nobody.
inline constexpr std::string_view silence = "NO_REPLY";
bool isSilence(std::string_view text);

/// Of that block, and of the transcript entry from which on the turn is veiled.
std::string veilIdOf(const Input& input);

/// Whether the turn may stream now. It leaves no record.
Result<Ruling> mayStream(Transaction& tx, const Input& input);
/// The block of a veiled turn that is still running.
Result<ChatBlock> runningVeil(Transaction& tx, const Input& input, const Ruling& ruling);

/// At the end of a turn that consumed its input.
Status conclude(Transaction& tx, const Input& input, const TurnResult& result);

Status release(Transaction& tx, const Permit& permit, const std::string& veilId, std::string text);
/// After a file of that veiled turn has been approved.
Status showResultsOf(Transaction& tx, const Permit& permit, const std::string& inputId);
/// For a held reply whose approval has ended without delivery.
Status withhold(Transaction& tx, const Approval& approval, const std::string& veilId);

bool standsForVeiledTurn(const ChatBlock& block);
/// Replaces the blocks of veiled turns that have ended with what became of them.
Status resolve(Transaction& tx, std::vector<ChatBlock>& blocks);

} // namespace bazilion::replies
