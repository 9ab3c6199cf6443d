#pragma once

#include "core/protocol/lessons.h"

#include <QCoreApplication>

namespace bazilion {

/// The words for a lesson, in the app and on the phone page.
class LessonView {
    Q_DECLARE_TR_FUNCTIONS(LessonView)

public:
    static QString destinationOf(const Lesson& lesson, LessonScope scope);
    static QString speakerOf(const Evidence& evidence, const Lesson& lesson);
    /// Where it goes, and its evidence. `resources/phone/types.js` describes the result.
    static Json cardOf(const Lesson& lesson);
};

} // namespace bazilion
