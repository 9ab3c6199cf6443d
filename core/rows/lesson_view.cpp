#include "core/rows/lesson_view.h"

#include <nlohmann/json.hpp>

namespace bazilion {

QString LessonView::destinationOf(const Lesson& lesson, LessonScope scope) {
    return scope == LessonScope::Shared
               ? tr("Shared: into the Team's memory")
               : tr("Private: into the prompt of %1").arg(QString::fromStdString(lesson.agentName));
}

QString LessonView::speakerOf(const Evidence& evidence, const Lesson& lesson) {
    const std::map<std::string_view, QString> speakers{{"user", tr("You")},
                                                       {"assistant", QString::fromStdString(lesson.agentName)},
                                                       {"mail", tr("Mail")},
                                                       {"trigger", tr("Trigger")}};
    const auto found = speakers.find(evidence.role);
    return found != speakers.end() ? found->second
                                   : tr("Result of %1").arg(QString::fromStdString(evidence.role).section(' ', 1));
}

Json LessonView::cardOf(const Lesson& lesson) {
    auto evidence = Json::array();
    for (const auto& each : lesson.evidence) {
        const auto title = tr("Evidence: %1").arg(speakerOf(each, lesson));
        evidence.push_back({{"title", title.toStdString()}, {"text", each.text}});
    }
    return {{"destination", destinationOf(lesson, lesson.scope).toStdString()}, {"evidence", std::move(evidence)}};
}

} // namespace bazilion
