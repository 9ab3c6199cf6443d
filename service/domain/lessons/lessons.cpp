#include "service/domain/lessons/lessons.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/memory/memories.h"
#include "service/domain/teams/agents.h"

namespace bazilion::lessons {
namespace {

/// Held across a decision and its note.
std::mutex lessonNoteMutex;

template <class... Values>
Result<std::vector<Lesson>> selectLessons(Transaction& tx, const std::string& where, const Values&... values) {
    const auto read = [](const Row& row) {
        Lesson lesson;
        std::string evidence;
        row.into(lesson.id, lesson.agentId, lesson.agentName, lesson.conversationId, lesson.scope, lesson.status,
                 lesson.text, evidence, lesson.proposedAt, lesson.decidedAt, lesson.teamId, lesson.noteKey);
        lesson.evidence = fromJsonText<std::vector<Evidence>>(evidence);
        return lesson;
    };
    return tx.sql.list(read,
                       "SELECT id, agent_id, (SELECT name FROM agents WHERE id = agent_id), conversation_id, scope, "
                       "status, text, evidence, proposed_at, decided_at, team_id, note_key FROM lessons WHERE " +
                           where + " ORDER BY position DESC",
                       values...);
}

/// One line, so that it cannot pass for another section of a prompt.
Result<std::string> validLessonText(std::string_view given) {
    const auto text = QString::fromStdString(toValidText(withoutBom(given))).simplified();
    const auto characters = text.toUcs4();
    if (text.isEmpty() || characters.size() > maxLessonCharacters) {
        return fail(ErrorCode::InvalidInput, "A lesson has from 1 to {} characters, and this one has {}.",
                    maxLessonCharacters, characters.size());
    }
    return text.toStdString();
}

Result<Lesson> announceLesson(Transaction& tx, const std::string& id) {
    auto lesson = TRY(get(tx, {id}));
    tx.publish(event::changed, {Resource::Lessons, lesson.agentId});
    tx.publish(event::changed, {Resource::Attention});
    return lesson;
}

Result<Lesson> lessonThatIs(Transaction& tx, const std::string& id, LessonStatus wanted) {
    auto lesson = TRY(get(tx, {id}));
    if (lesson.status != wanted) {
        return fail(ErrorCode::Conflict, "That lesson is {}, not {}.{}", nameOf(lesson.status), nameOf(wanted),
                    lesson.status == LessonStatus::Approved  ? " To take it back, revoke it."
                    : lesson.status == LessonStatus::Pending ? " To turn it down, reject it."
                                                             : "");
    }
    return lesson;
}

Result<Lesson> decideLesson(Transaction& tx, const std::string& id, LessonStatus status) {
    TRY(tx.sql.run("UPDATE lessons SET status = ?, decided_at = iif(?, NULL, ?), team_id = NULL, note_key = NULL WHERE "
                   "id = ?",
                   status, status == LessonStatus::Pending, tx.now, id));
    return announceLesson(tx, id);
}

Result<Lesson> markApproved(Transaction& tx, const LessonEdit& params) {
    const auto lesson = TRY(edit(tx, params));
    if (lesson.scope == LessonScope::Private && std::ssize(TRY(forPrompt(tx, lesson.agentId))) >= maxInPrompt) {
        return fail(ErrorCode::LimitExceeded,
                    "{} has {} lessons in its prompt, which is the limit. Revoke one, or make this one shared.",
                    lesson.agentName, maxInPrompt);
    }
    TRY(decideLesson(tx, lesson.id, LessonStatus::Approved));
    if (lesson.scope == LessonScope::Shared) {
        const auto team = TRY(agents::find(tx, lesson.agentId)).teamId;
        TRY(tx.sql.run("UPDATE lessons SET team_id = ?, note_key = ? WHERE id = ?", team,
                       fmt::format("lessons/{}.md", lesson.id.substr(0, 13)), lesson.id));
    }
    return get(tx, {lesson.id});
}

} // namespace

Result<std::vector<Lesson>> list(Transaction& tx, const ListLessonsParams& params) {
    const auto agentId = params.agent ? TRY(agents::find(tx, *params.agent)).id : "";
    return params.status ? selectLessons(tx, "status = ? AND ? IN ('', agent_id)", params.status, agentId)
                         : selectLessons(tx, "? IN ('', agent_id)", agentId);
}

Result<Lesson> get(Transaction& tx, const LessonId& params) {
    auto found = TRY(selectLessons(tx, "id = ?", asciiLower(trimmed(params.id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no lesson \"{}\". See them all with: bazilion lesson list",
                    headline(params.id, 80));
    }
    return std::move(found.front());
}

Result<std::vector<std::string>> forPrompt(Transaction& tx, const std::string& agentId) {
    return tx.sql.column("SELECT text FROM lessons WHERE status = 'approved' AND agent_id = ? AND scope = 'private' "
                         "ORDER BY decided_at, position",
                         agentId);
}

Result<int> countOf(Transaction& tx, const Input& review) {
    return TRY(tx.sql.value<int>("SELECT count(*) FROM lessons WHERE agent_id = ? AND review_id = ?", review.agentId,
                                 review.id))
        .value_or(0);
}

Result<Lesson> propose(Transaction& tx, const Input& review, LessonScope scope, std::string_view text,
                       const std::vector<Evidence>& evidence) {
    const auto valid = TRY(validLessonText(text));
    if (TRY(tx.sql.value<int>("SELECT 1 FROM lessons WHERE agent_id = ? AND text = ? COLLATE NOCASE", review.agentId,
                              valid))) {
        return fail(ErrorCode::Conflict, "That lesson has been proposed before.");
    }
    if (TRY(tx.sql.value<std::int64_t>("SELECT count(*) FROM lessons WHERE status = 'pending' AND agent_id = ?",
                                       review.agentId)) >= maxPendingPerAgent) {
        return fail(ErrorCode::LimitExceeded, "{} lessons wait for a decision, which is the limit. Propose no more.",
                    maxPendingPerAgent);
    }
    const auto id = newUuid();
    TRY(tx.sql.run("INSERT INTO lessons (id, agent_id, conversation_id, review_id, scope, status, text, evidence, "
                   "proposed_at) VALUES (?, ?, ?, ?, ?, 'pending', ?, ?, ?)",
                   id, review.agentId, review.conversationId, review.id, scope, valid, toJsonText(evidence), tx.now));
    return announceLesson(tx, id);
}

Result<Lesson> edit(Transaction& tx, const LessonEdit& params) {
    const auto lesson = TRY(lessonThatIs(tx, params.id, LessonStatus::Pending));
    const auto text = TRY(validLessonText(params.text.value_or(lesson.text)));
    TRY(tx.sql.run("UPDATE lessons SET text = ?, scope = ? WHERE id = ?", text, params.scope.value_or(lesson.scope),
                   lesson.id));
    return announceLesson(tx, lesson.id);
}

Result<Lesson> reject(Transaction& tx, const LessonId& params) {
    return decideLesson(tx, TRY(lessonThatIs(tx, params.id, LessonStatus::Pending)).id, LessonStatus::Rejected);
}

Result<Lesson> approve(Database& database, Memories& memories, const LessonEdit& params) {
    const std::lock_guard lock(lessonNoteMutex);
    auto lesson = TRY(database.write([&](Transaction& tx) { return markApproved(tx, params); }));
    if (!lesson.teamId || !lesson.noteKey) {
        return lesson;
    }
    const auto reviewId = database.read([&](Transaction& tx) {
        return tx.sql.value<std::string>("SELECT t.id FROM lessons l JOIN turns t ON input_id = review_id WHERE l.id = "
                                         "? AND started_at <= proposed_at ORDER BY t.rowid DESC",
                                         lesson.id);
    });
    const OpenTurn review{.id = reviewId.value_or(std::nullopt).value_or(""),
                          .input = {.agentId = lesson.agentId, .conversationId = lesson.conversationId}};
    if (const auto note = memories.write({*lesson.teamId, *lesson.noteKey, lesson.text + '\n'}, &review); !note) {
        TRY(database.cleanUp([&](Transaction& tx) { return decideLesson(tx, lesson.id, LessonStatus::Pending); }));
        return std::unexpected(note.error());
    }
    return lesson;
}

Result<Lesson> revoke(Database& database, Memories& memories, const LessonId& params) {
    const std::lock_guard lock(lessonNoteMutex);
    const auto lesson =
        TRY(database.read([&](Transaction& tx) { return lessonThatIs(tx, params.id, LessonStatus::Approved); }));
    if (lesson.teamId && lesson.noteKey) {
        // A project that is away may come back with the note, so that is an error, and a missing note is none.
        const auto notes = TRY(memories.list(*lesson.teamId));
        if (std::ranges::find(notes, *lesson.noteKey, &Note::key) != notes.end()) {
            TRY(memories.remove({*lesson.teamId, *lesson.noteKey}));
        }
    }
    return database.cleanUp([&](Transaction& tx) { return decideLesson(tx, lesson.id, LessonStatus::Revoked); });
}

} // namespace bazilion::lessons
