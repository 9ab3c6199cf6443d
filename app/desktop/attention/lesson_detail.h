#pragma once

#include "app/desktop/attention/attention_detail.h"
#include "core/protocol/lessons.h"

namespace bazilion {

/// A lesson with its evidence: to edit and decide on while it is pending, and to revoke once it is approved.
class LessonDetail : public AttentionDetail {
    Q_OBJECT

public:
    LessonDetail(Session& shared, const std::string& id);

    static QString statusOf(LessonStatus status);

private:
    void showLesson(const Lesson& lesson);
    void addDecision(const Lesson& lesson);
    void addRevocation(const Lesson& lesson);
};

} // namespace bazilion
