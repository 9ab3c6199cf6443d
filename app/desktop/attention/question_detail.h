#pragma once

#include "app/desktop/attention/attention_detail.h"
#include "core/protocol/questions.h"

namespace bazilion {

/// A question that waits for an answer, with its choices.
class QuestionDetail : public AttentionDetail {
    Q_OBJECT

public:
    QuestionDetail(Session& shared, const AttentionItem& item);

private:
    void showQuestion(const Question& question);
};

} // namespace bazilion
