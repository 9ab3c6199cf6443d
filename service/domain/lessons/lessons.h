#pragma once

#include "core/protocol/lessons.h"
#include "service/store/database.h"

namespace bazilion {
class Memories;
}

// What reviews have proposed, and what the person made of it. Nothing but `approve` puts a lesson into effect.
namespace bazilion::lessons {

inline constexpr std::int64_t maxPendingPerAgent = 100;
inline constexpr std::int64_t maxInPrompt = 100;

Result<std::vector<Lesson>> list(Transaction& tx, const ListLessonsParams& params);
Result<Lesson> get(Transaction& tx, const LessonId& params);
/// The approved private ones, oldest first.
Result<std::vector<std::string>> forPrompt(Transaction& tx, const std::string& agentId);

/// Refuses a text that the Agent has proposed before, whatever became of it.
Result<Lesson> propose(Transaction& tx, const Input& review, LessonScope scope, std::string_view text,
                       const std::vector<Evidence>& evidence);
Result<Lesson> edit(Transaction& tx, const LessonEdit& params);
Result<Lesson> reject(Transaction& tx, const LessonId& params);

// A note is written after its approval and removed before its revocation, so none is ever there unapproved.
Result<Lesson> approve(Database& database, Memories& memories, const LessonEdit& params);
Result<Lesson> revoke(Database& database, Memories& memories, const LessonId& params);

/// How many that review has proposed.
Result<int> countOf(Transaction& tx, const Input& review);

} // namespace bazilion::lessons
