#pragma once

#include "app/cli/framework/session.h"
#include "app/cli/views/approvals.h"
#include "core/protocol/attention.h"

namespace bazilion::cli {

/// Its title, the start of its text, and the commands that settle it.
void describeAttention(const AttentionItem& item, Place place, Stream& stream);

/// If that Agent's Team is paused, a sentence that says so and how to lift it.
Result<std::optional<std::string>> pauseNoteFor(Session& session, const std::string& agent);
/// That sentence on standard error, for people. It follows work that is done, so a failure to find out is silent.
void mentionPause(Session& session, const std::string& agent);

} // namespace bazilion::cli
