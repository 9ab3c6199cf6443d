#include "service/turns/asker.h"

#include "service/domain/inputs/turn_wait.h"
#include "service/domain/questions/questions.h"

namespace bazilion {

Result<Question> Asker::ask(const Question& draft, std::stop_token stop) {
    auto& database = m_services.database;
    auto asked = TRY(database.write([&](Transaction& tx) { return questions::ask(tx, m_turn, draft); }));
    if (questions::hasEnded(asked)) {
        return asked;
    }
    const TurnWait wait(database, m_turn, WaitsFor::Person);
    return awaitEnd(asked.id, stop);
}

Result<Question> Asker::awaitEnd(const std::string& id, std::stop_token stop) {
    for (std::optional<QuestionState> shown;;) {
        ChangeSignals::Watch watch(m_services.changes, {Resource::Questions});
        auto question = TRY(m_services.database.cleanUp([&](Transaction& tx) -> Result<Question> {
            if (stop.stop_requested()) {
                TRY(questions::end(tx, id, m_cancelled ? QuestionState::Cancelled : QuestionState::Interrupted));
            } else if (TRY(questions::get(tx, id)).expiresAt <= tx.now) {
                TRY(questions::end(tx, id, QuestionState::Expired));
            }
            return questions::get(tx, id);
        }));
        if (questions::hasEnded(question)) {
            return question;
        }
        if (question.state != QuestionState::Held && std::exchange(shown, question.state) != question.state) {
            m_log.showQuestion(question);
        }
        watch.sleepUntil(m_services.clock, question.expiresAt, stop);
    }
}

} // namespace bazilion
