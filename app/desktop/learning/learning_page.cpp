#include "app/desktop/learning/learning_page.h"

#include "app/desktop/attention/lesson_detail.h"
#include "app/desktop/session/when.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"

#include <set>

namespace bazilion {

LearningPage::LearningPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Learning, agentId), m_panes(new ListDetail(session.connection, "lesson", tr("Lessons"))),
      m_every(new Select("reviewEvery")), m_review(makeButton("review", tr("Review now"), "", "lightbulb")),
      m_state(new Notice("reviewState")), m_detail(makeColumn({})) {
    m_every->setAccessibleName(tr("When to review"));
    m_every->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addToHeader(m_every);
    addToHeader(m_review);
    m_panes->setDetail(widgetOf(m_detail));
    addBanner(notice());
    addBanner(m_state);
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::Lessons, agentId, [this] { load(); });
    session.connection.on(event::inputUpdated, this, [this](const Input& input) {
        if (input.source == InputSource::Review && input.state == InputState::Removed) {
            load();
        }
    });
    connect(m_panes, &ListDetail::selectionChanged, this, &LearningPage::showSelected);
    connect(m_review, &QPushButton::clicked, this, &LearningPage::review);
    connect(m_every, &QComboBox::activated, this,
            [this] { save(rpc::learningSet, {this->agentId(), m_every->value().toLongLong()}, {}); });
}

void LearningPage::load() {
    const auto failure = tr("The lessons could not be read");
    m_panes->load(rpc::learningGet, {agentId()}, failure, [this, failure](const Learning& learning) {
        showLearning(learning);
        m_panes->load(rpc::lessonList, {agentId()}, failure, [this](const Items<Lesson>& reply) {
            m_lessons = reply.items;
            showLessons();
        });
    });
}

void LearningPage::showLearning(const Learning& learning) {
    m_every->clear();
    for (const auto every : std::set<std::int64_t>{0, 5, 10, 25, 50, learning.every}) {
        m_every->addItem(every == 0 ? tr("Review only when asked")
                                    : tr("Review every %n turn(s)", nullptr, static_cast<int>(every)),
                         QString::number(every));
    }
    m_every->setValue(QString::number(learning.every));
    m_review->setEnabled(!learning.reviewing);
    const auto& last = learning.lastReview;
    if (learning.reviewing) {
        m_state->say(Tone::Busy, tr("Reviewing the conversation…"));
    } else if (last && last->error) {
        m_state->say(
            Tone::Danger,
            tr("The review %1 did not finish. %2").arg(When::dayAndClock(last->time), serviceText(*last->error)));
    } else if (last && last->proposed == 0) {
        m_state->say(Tone::Neutral, tr("The review %1 found nothing to learn.").arg(When::dayAndClock(last->time)));
    } else {
        m_state->dismiss();
    }
}

void LearningPage::showLessons() {
    std::ranges::stable_sort(m_lessons, {}, &Lesson::status);
    std::vector<Summary> entries;
    entries.reserve(m_lessons.size());
    for (const auto& lesson : m_lessons) {
        const auto status = static_cast<std::size_t>(lesson.status);
        entries.push_back({.key = toQString(lesson.id),
                           .icon = std::array{"lightbulb", "circle-check", "ban", "undo-2"}.at(status),
                           .iconRole = std::array{"warning", "success", "textMuted", "textMuted"}.at(status),
                           .title = toQString(withVisibleControls(lesson.text)),
                           .age = When::age(lesson.proposedAt),
                           .text = LessonDetail::statusOf(lesson.status) + " · " +
                                   (lesson.scope == LessonScope::Shared ? tr("Shared") : tr("Private"))});
    }
    m_panes->placeholder()->say("lightbulb", tr("No lessons yet"),
                                tr("A review reads the end of the chat and proposes what this Agent should remember. "
                                   "It uses the Agent's model, and nothing applies until you approve it."));
    m_panes->setEntries(std::move(entries));
    showSelected();
}

void LearningPage::showSelected() {
    const auto found = std::ranges::find(m_lessons, m_panes->selected().toStdString(), &Lesson::id);
    const auto wanted = found == m_lessons.end() ? "" : found->id + std::string(nameOf(found->status));
    if (std::exchange(m_shown, wanted) != wanted) {
        clearLayout(m_detail);
        if (found != m_lessons.end()) {
            m_detail->addWidget(new LessonDetail(session(), found->id));
        }
    }
}

void LearningPage::review() {
    // Else a click while the interval is being saved would be ignored.
    notice()->dismiss();
    notice()->request(session().connection, rpc::lessonReview, {agentId()}, tr("Waiting for the service…"));
}

} // namespace bazilion
