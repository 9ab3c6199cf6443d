#pragma once

#include "core/protocol/queue.h"

namespace bazilion {

inline constexpr std::int64_t maxLessonCharacters = 500;
inline constexpr std::int64_t maxLessonsPerReview = 5;

/// A private lesson joins its Agent's prompt, and a shared one becomes a note in its Team's memory.
enum class LessonScope { Private, Shared };
constexpr auto enumNames(LessonScope /*tag*/) {
    return spellings("private", "shared");
}

enum class LessonStatus { Pending, Approved, Rejected, Revoked };
constexpr auto enumNames(LessonStatus /*tag*/) {
    return spellings("pending", "approved", "rejected", "revoked");
}

/// An entry of a transcript, as the review read it.
struct Evidence {
    std::string entryId;
    std::string role;
    std::string text;

    static constexpr auto fields() {
        return std::tuple{field("entryId", &Evidence::entryId),
                          field("role", &Evidence::role, "user, mail, trigger, assistant, or tool and its name"),
                          field("text", &Evidence::text, "Cut, and without secrets")};
    }
};

struct Lesson {
    std::string id;
    std::string agentId;
    std::string agentName;
    std::string conversationId;
    LessonScope scope = LessonScope::Private;
    LessonStatus status = LessonStatus::Pending;
    std::string text;
    std::vector<Evidence> evidence;
    Timestamp proposedAt;
    std::optional<Timestamp> decidedAt;
    std::optional<std::string> teamId;
    std::optional<std::string> noteKey;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Lesson::id),
            field("agentId", &Lesson::agentId),
            field("agentName", &Lesson::agentName),
            field("conversationId", &Lesson::conversationId, "The one that was reviewed"),
            field("scope", &Lesson::scope),
            field("status", &Lesson::status),
            field("text", &Lesson::text),
            field("evidence", &Lesson::evidence),
            field("proposedAt", &Lesson::proposedAt),
            field("decidedAt", &Lesson::decidedAt),
            field("teamId", &Lesson::teamId, "Of a shared lesson that was approved: whose memory has its note"),
            field("noteKey", &Lesson::noteKey),
        };
    }
};

struct ListLessonsParams {
    std::optional<std::string> agent;
    std::optional<LessonStatus> status;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ListLessonsParams::agent, "Only this Agent's"),
                          field("status", &ListLessonsParams::status, "Only those that stand so")};
    }
};

struct LessonId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &LessonId::id, "The lesson's id")}; }
};

struct LessonEdit {
    std::string id;
    std::optional<std::string> text;
    std::optional<LessonScope> scope;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &LessonEdit::id, "The lesson's id"),
            field("text", &LessonEdit::text, "Its new text, at most 500 characters"),
            field("scope", &LessonEdit::scope, "private joins the Agent's prompt; shared becomes a memory note"),
        };
    }
};

struct ReviewParams {
    std::string agent;
    std::optional<std::string> conversation;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ReviewParams::agent, "The Agent's id, its name, or team/name"),
                          field("conversation", &ReviewParams::conversation, "By default its active chat")};
    }
};

struct ReviewReport {
    std::string inputId;
    Timestamp time;
    std::int64_t proposed = 0;
    std::optional<std::string> error;

    static constexpr auto fields() {
        return std::tuple{field("inputId", &ReviewReport::inputId), field("time", &ReviewReport::time),
                          field("proposed", &ReviewReport::proposed),
                          field("error", &ReviewReport::error, "Why it did not finish")};
    }
};

/// How an Agent's reviews stand.
struct Learning {
    std::int64_t every = 0;
    bool reviewing = false;
    std::optional<ReviewReport> lastReview;

    static constexpr auto fields() {
        return std::tuple{field("every", &Learning::every, "Successful chat turns between reviews; 0 is off"),
                          field("reviewing", &Learning::reviewing, "A review waits or runs"),
                          field("lastReview", &Learning::lastReview)};
    }
};

struct ReviewScheduleParams {
    std::string agent;
    std::int64_t every = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ReviewScheduleParams::agent, "The Agent's id, its name, or team/name"),
            field("every", &ReviewScheduleParams::every, "Successful chat turns between reviews; 0 is off")};
    }
};

namespace rpc {
inline constexpr Method<ReviewParams, Input> lessonReview{
    "lesson.review", "Queues a turn that reads a conversation and proposes lessons"};
inline constexpr Method<ListLessonsParams, Items<Lesson>> lessonList{"lesson.list", "Lists lessons, newest first"};
inline constexpr Method<LessonId, Lesson> lessonGet{"lesson.get", "Shows a lesson with its evidence"};
inline constexpr Method<LessonEdit, Lesson> lessonEdit{"lesson.edit", "Changes a lesson that waits for a decision"};
inline constexpr Method<LessonEdit, Lesson> lessonApprove{"lesson.approve", "Puts a lesson into effect"};
inline constexpr Method<LessonId, Lesson> lessonReject{"lesson.reject", "Turns down a proposed lesson"};
inline constexpr Method<LessonId, Lesson> lessonRevoke{"lesson.revoke",
                                                       "Takes an approved lesson out of the prompt or the memory"};
inline constexpr Method<AgentRef, Learning> learningGet{"learning.get", "Says how an Agent's reviews stand"};
inline constexpr Method<ReviewScheduleParams, Learning> learningSet{"learning.set",
                                                                    "Has an Agent reviewed every so many turns"};
} // namespace rpc

} // namespace bazilion
