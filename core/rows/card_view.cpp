#include "core/rows/card_view.h"

#include "core/rows/words.h"

namespace bazilion {
namespace {

template <class File>
Json fileCard(const File& file) {
    return {{"name", withVisibleControls(file.name)},
            {"size", sizeText(file.bytes).toStdString()},
            {"icon", fileIcon(file.mimeType)}};
}

} // namespace

void CardView::add(Json& row, const ChatBlock& block) {
    for (const auto& attachment : block.attachments) {
        row["attachments"].push_back(fileCard(attachment));
    }
    for (const auto& result : block.results) {
        auto card = fileCard(result);
        card.update({{"id", result.id}, {"teamId", result.teamId}, {"fileName", result.name}});
        row["results"].push_back(std::move(card));
    }
    if (block.imageCount > 0) {
        row["imageCount"] = block.imageCount;
    }
    if (block.question) {
        row["question"] = questionCard(*block.question);
    }
}

Json CardView::questionCard(const Question& question) {
    auto choices = Json::array();
    for (std::int64_t index = 0; const auto& choice : question.choices) {
        choices.push_back({{"label", withVisibleControls(choice.label)},
                           {"description", withVisibleControls(choice.description.value_or(""))},
                           {"recommended", question.recommendedIndex == index},
                           {"chosen", question.choice == index}});
        ++index;
    }
    const bool held = question.state == QuestionState::Held || question.state == QuestionState::AnswerHeld;
    Json card{{"id", question.id},
              {"state", nameOf(question.state)},
              {"prompt", withVisibleControls(question.prompt)},
              {"choices", std::move(choices)},
              {"text", question.text.value_or("")},
              {"outcome", outcomeOf(question).toStdString()},
              {"deadline", question.expiresAt.time_since_epoch().count()}};
    if (held && question.approvalId) {
        card["link"] = {{"label", tr("Review").toStdString()}, {"to", "approval"}, {"id", *question.approvalId}};
    }
    return card;
}

QString CardView::outcomeOf(const Question& question) {
    switch (question.state) {
    case QuestionState::Held: return tr("The question is held for approval");
    case QuestionState::Open: return {};
    case QuestionState::AnswerHeld: return tr("Your answer is held for approval");
    case QuestionState::Answered: return tr("Answered");
    case QuestionState::Skipped: return tr("Skipped");
    case QuestionState::Expired: return tr("Expired with no answer");
    case QuestionState::Cancelled: return tr("Stopped with no answer");
    case QuestionState::Interrupted: return tr("Interrupted with no answer");
    case QuestionState::Denied: break;
    }
    return tr("Denied, so the Agent got no answer");
}

} // namespace bazilion
