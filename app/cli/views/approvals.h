#pragma once

#include "app/cli/terminal/table.h"
#include "core/protocol/approvals.h"
#include "core/protocol/queue.h"

namespace bazilion::cli {

/// Where the person reads a hint, and would type what it proposes.
enum class Place { Shell, Chat };

/// "coder → reviewer". An Agent of another Team than `team` is given as `team/name`.
std::string routeBetween(const Party& source, const Party& target, const std::string& team = {});
/// "allow", "approval_required", or "none" for a missing edge.
Cell postureCell(std::optional<Posture> posture);
Cell approvalStatusCell(ApprovalStatus status);

/// Its facts and all of its payload, in which nothing can hide.
void describeApproval(const Approval& approval, Stream& stream);
/// What became of it, as a sentence.
std::string outcomeOfApproval(const Approval& approval);

std::string howToDecide(const std::string& approvalId, Place place);
std::string heldMessageNote(const Input& input, Place place);

} // namespace bazilion::cli
