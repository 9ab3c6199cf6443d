#include "service/api/handlers/handlers.h"
#include "service/domain/lessons/lessons.h"
#include "service/domain/lessons/reviews.h"

namespace bazilion {

void addLessonMethods(Dispatcher& api, Services& services) {
    api.writes(rpc::lessonReview, reviews::request);
    api.reads(rpc::learningGet, reviews::learningOf);
    api.writes(rpc::learningSet, reviews::schedule);

    api.reads(rpc::lessonList, lessons::list);
    api.reads(rpc::lessonGet, lessons::get);
    api.writes(rpc::lessonEdit, lessons::edit);
    api.removes(rpc::lessonReject, lessons::reject);
    api.on(rpc::lessonApprove, [&services](const LessonEdit& params, const Caller&) {
        return lessons::approve(services.database, services.memories, params);
    });
    api.on(rpc::lessonRevoke, [&services](const LessonId& params, const Caller&) {
        return lessons::revoke(services.database, services.memories, params);
    });
}

} // namespace bazilion
