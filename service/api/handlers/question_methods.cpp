#include "service/api/handlers/handlers.h"
#include "service/domain/questions/questions.h"

namespace bazilion {

void addQuestionMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::questionList, [](Transaction& tx, Empty) { return questions::listOpen(tx); });
    api.on(rpc::questionAnswer, [&services](const AnswerParams& params, const Caller&) -> Result<Question> {
        return TRY(services.database.write([&](Transaction& tx) { return questions::answer(tx, params); })).question;
    });
}

} // namespace bazilion
