#include "app/desktop/attention/lesson_detail.h"

#include "app/desktop/session/when.h"
#include "core/rows/lesson_view.h"

namespace bazilion {

LessonDetail::LessonDetail(Session& shared, const std::string& id) : AttentionDetail(shared) {
    setHeading(tr("Lesson"), tr("Loading…"), {});
    fetch(rpc::lessonGet, {id}, [this](const Result<Lesson>& reply) {
        if (reply) {
            showLesson(*reply);
        } else {
            setHeading(tr("Lesson"), tr("The lesson could not be read"), messageOf(reply.error()));
        }
    });
}

QString LessonDetail::statusOf(LessonStatus status) {
    return QStringList{tr("Pending"), tr("Approved"), tr("Rejected"), tr("Revoked")}.at(static_cast<int>(status));
}

void LessonDetail::showLesson(const Lesson& lesson) {
    const auto agent = toQString(lesson.agentName);
    setSource(conversationRoute(lesson.agentId, lesson.conversationId));
    if (lesson.status == LessonStatus::Pending) {
        badge->say(StatusBadge::Tint::Warning, statusOf(lesson.status), "hand");
        setHeading(tr("Lesson"), tr("A review of %1 proposes a lesson").arg(agent),
                   tr("Nothing applies until you approve it. Read the evidence, and change the words if you like."));
        addDecision(lesson);
    } else {
        const bool applies = lesson.status == LessonStatus::Approved;
        const auto place = lesson.noteKey
                               ? tr("It is the note %1 in the Team's memory.").arg(toQString(*lesson.noteKey))
                               : tr("It is in every prompt of %1.").arg(agent);
        badge->say(applies ? StatusBadge::Tint::Success : StatusBadge::Tint::Plain, statusOf(lesson.status));
        setHeading(tr("Lesson"), tr("A lesson of %1").arg(agent), applies ? place : tr("It does not apply."));
        form->add(makeTextCard(tr("Lesson"), When::clock(lesson.decidedAt.value_or(lesson.proposedAt)), lesson.text));
        if (applies) {
            addRevocation(lesson);
        }
    }
    form->addHeading(tr("Evidence"), tr("The entries of the transcript that the review cites."));
    for (const auto& evidence : lesson.evidence) {
        form->add(makeTextCard(LessonView::speakerOf(evidence, lesson), {}, evidence.text));
    }
}

void LessonDetail::addDecision(const Lesson& lesson) {
    auto* text = form->addField(tr("Lesson"), makeTextEdit("lessonText", 96), tr("At most 500 characters."));
    text->setPlainText(toQString(withVisibleControls(lesson.text)));
    auto* scope = form->addField(tr("Where it goes"), new Select("lessonScope"));
    for (const auto each : {LessonScope::Private, LessonScope::Shared}) {
        scope->addItem(LessonView::destinationOf(lesson, each), toQString(nameOf(each)));
    }
    scope->setValue(toQString(nameOf(lesson.scope)));
    approveButton = makeButton("approve", tr("Approve"), "primary");
    auto* keep = makeButton("saveLesson", tr("Save for later"), "quiet");
    form->add(notice);
    form->add(makeRow({approveButton, makeAction(makeButton("reject", tr("Reject")), rpc::lessonReject, {lesson.id}),
                       nullptr, keep}));

    const auto edited = [text, scope, id = lesson.id] {
        return LessonEdit{id, text->toPlainText().toStdString(),
                          enumFromName<LessonScope>(scope->value().toStdString())};
    };
    connect(approveButton, &QPushButton::clicked, this, [this, edited] {
        notice->request(session.connection, rpc::lessonApprove, edited(), tr("Waiting for the service…"),
                        [this](const Lesson&) { emit settled(); });
    });
    connect(keep, &QPushButton::clicked, this, [this, edited] {
        notice->request(session.connection, rpc::lessonEdit, edited(), tr("Saving…"),
                        [this](const Lesson&) { notice->say(Tone::Success, tr("Saved. It still waits for you.")); });
    });
}

void LessonDetail::addRevocation(const Lesson& lesson) {
    auto* revoke = makeButton("revoke", tr("Revoke"), "", "undo-2");
    form->add(notice);
    form->add(makeRow({revoke, nullptr}));
    const auto question = lesson.noteKey ? tr("Revoke it? Its note is deleted, with any change made to it since.")
                                         : tr("Revoke it? It leaves the prompt from the next turn.");
    connect(revoke, &QPushButton::clicked, this, [this, question, id = lesson.id] {
        notice->confirm(question, tr("Revoke"), [this, id] {
            notice->request(session.connection, rpc::lessonRevoke, {id}, tr("Waiting for the service…"));
        });
    });
}

} // namespace bazilion
