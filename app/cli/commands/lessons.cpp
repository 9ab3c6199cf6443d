#include "core/protocol/lessons.h"

#include "app/cli/chat/chore.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "core/protocol/chat.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

struct ReviewOptions : ReviewParams {
    bool noWait = false;

    static constexpr auto fields() {
        return std::tuple_cat(ReviewParams::fields(),
                              std::tuple{defaulted("noWait", &ReviewOptions::noWait, "Return once it is queued")});
    }
};

struct AutoReviewOptions : AgentRef {
    std::optional<std::int64_t> every;

    static constexpr auto fields() {
        return std::tuple_cat(AgentRef::fields(), std::tuple{field("every", &AutoReviewOptions::every,
                                                                   "Successful chat turns between reviews; 0 is off")});
    }
};

void printLessons(const Items<Lesson>& lessons) {
    Table table({"ID", "STATUS", "SCOPE", "AGENT", "TEXT"});
    for (const auto& each : lessons.items) {
        table.add({each.id,
                   {nameOf(each.status), each.status == LessonStatus::Pending ? Style::Warning : Style::Plain},
                   nameOf(each.scope),
                   each.agentName,
                   unambiguous(headline(each.text, 70))});
    }
    table.print("No lessons.");
}

void describeLesson(const Lesson& lesson, Stream& stream) {
    Table()
        .add({"Id", lesson.id})
        .add({"Agent", lesson.agentName})
        .add({"Status", nameOf(lesson.status)})
        .add({"Scope", nameOf(lesson.scope)})
        .add({"Proposed", localTime(lesson.proposedAt)})
        .print({}, stream);
    stream.line().line(unambiguous(lesson.text), Style::Bold);
    for (const auto& evidence : lesson.evidence) {
        stream.line().line(fmt::format("Evidence: {} ({})", evidence.role, evidence.entryId), Style::Dim);
        stream.indented("  | ", unambiguous(evidence.text));
    }
}

void printLesson(const Lesson& lesson) {
    describeLesson(lesson, out());
}

void printLessonOutcome(const Lesson& lesson) {
    if (lesson.status != LessonStatus::Approved) {
        out().line(fmt::format("The lesson is {}.", nameOf(lesson.status)));
    } else if (lesson.noteKey) {
        out().line(fmt::format("Approved. It is the note {} in the Team's memory.", *lesson.noteKey));
    } else {
        out().line(fmt::format("Approved. It is in the prompt of {} from its next turn.", lesson.agentName));
    }
}

Result<Exit> reviewAgent(Session& session, const ReviewOptions& options) {
    const auto agent = TRY(session.call(rpc::agentGet, {options.agent}));
    const auto enqueue = [&] { return session.call(rpc::lessonReview, {agent.id, options.conversation}); };
    if (options.noWait) {
        return session.report(TRY(enqueue()), [](const Input& /*input*/) { out().line("The review is queued."); });
    }
    const auto input =
        TRY(runChore(session, agent.id, enqueue,
                     {.removed = "The review was removed from the queue.",
                      .stopped = "The review was stopped.",
                      .serviceGone = "The service went away. See what was proposed with: bazilion lesson list"}));
    auto proposed = TRY(session.call(rpc::lessonList, {agent.id, LessonStatus::Pending}));
    std::erase_if(proposed.items, [&](const Lesson& lesson) { return lesson.proposedAt < input.createdAt; });
    return session.report(proposed, [](const Items<Lesson>& lessons) {
        if (lessons.items.empty()) {
            out().line("The review found nothing to learn.");
            return;
        }
        printLessons(lessons);
        err().line("Read the evidence and decide with: bazilion lesson approve ID", Style::Dim);
    });
}

Result<Exit> approveLesson(Session& session, const LessonEdit& params) {
    TRY(session.checkCanConfirm(fmt::format("Approve the lesson {}?", params.id)));
    auto lesson = TRY(session.call(rpc::lessonGet, {params.id}));
    lesson.text = params.text.value_or(lesson.text);
    lesson.scope = params.scope.value_or(lesson.scope);
    if (lesson.status == LessonStatus::Pending && !session.assumeYes) {
        describeLesson(lesson, err());
        err().line();
        TRY(session.confirm(lesson.scope == LessonScope::Shared ? "Add it to the Team's memory?"
                                                                : "Add it to the Agent's prompt?"));
    }
    // What is approved is what was shown.
    return session.report(TRY(session.call(rpc::lessonApprove, {lesson.id, lesson.text, lesson.scope})),
                          printLessonOutcome);
}

Result<Exit> scheduleReviews(Session& session, const AutoReviewOptions& options) {
    const auto learning = TRY(options.every ? session.call(rpc::learningSet, {options.agent, *options.every})
                                            : session.call(rpc::learningGet, {options.agent}));
    return session.report(learning, [](const Learning& shown) {
        out().line(shown.every == 0   ? "It is reviewed only when you ask."
                   : shown.every == 1 ? "It is reviewed after each successful chat turn."
                                      : fmt::format("It is reviewed every {} successful chat turns.", shown.every));
        if (const auto& last = shown.lastReview) {
            out().line(fmt::format("Last review, {}: {}", localTime(last->time),
                                   last->error.value_or(fmt::format("{} proposed.", last->proposed))));
        }
    });
}

Command withLessonId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Lesson);
}

} // namespace

Command lessonCommands() {
    return {.name = "lesson",
            .summary = "Has an Agent's work reviewed, and decides on the lessons that come of it",
            .commands = {
                command("review", "Reads a conversation and proposes lessons", reviewAgent).positional({"agent"}),
                calling("list", rpc::lessonList, printLessons).positional({"agent"}),
                withLessonId(calling("show", rpc::lessonGet, printLesson)),
                withLessonId(calling("edit", rpc::lessonEdit, printLesson)),
                withLessonId(command("approve", rpc::lessonApprove.summary, approveLesson)).askingItself(),
                withLessonId(calling("reject", rpc::lessonReject, printLessonOutcome)),
                withLessonId(calling("revoke", rpc::lessonRevoke, printLessonOutcome))
                    .askingAtTerminal("Revoke the lesson {}?"),
                command("auto", "Shows or sets how often an Agent is reviewed", scheduleReviews).positional({"agent"}),
            }};
}

} // namespace bazilion::cli
