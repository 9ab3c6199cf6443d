#include "app/desktop/attention/question_detail.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/session/when.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/plain_text_box.h"

namespace bazilion {

QuestionDetail::QuestionDetail(Session& shared, const AttentionItem& item) : AttentionDetail(shared) {
    const auto say = [this, item](const QString& text) {
        setHeading(AttentionWording::kindOf(item), AttentionWording::titleOf(item), text);
    };
    say(tr("Loading…"));
    badge->say(StatusBadge::Tint::Warning, tr("Pending"), "hand");
    setSource(conversationRoute(item.agent.node.id.value_or(""), item.conversationId.value_or("")));
    fetch(rpc::questionList, {}, [this, say, id = item.sourceId](const Result<Items<Question>>& reply) {
        if (!reply) {
            say(messageOf(reply.error()));
        } else if (const auto found = std::ranges::find(reply->items, id, &Question::id); found != reply->items.end()) {
            say(tr("Unless you answer, it goes on by itself %1.").arg(When::dayAndClock(found->expiresAt)));
            showQuestion(*found);
        } else {
            say(tr("It no longer waits for an answer."));
        }
    });
}

void QuestionDetail::showQuestion(const Question& question) {
    auto* prompt = new PlainTextBox("payload", tr("Question"), 16);
    prompt->setFont(Theme::uiFont("titleSize", QFont::Medium));
    prompt->showText(toQString(withVisibleControls(question.prompt)));
    auto* group = new QButtonGroup(this);
    auto* cards = makeColumn({}, {}, 8);
    for (int index = 0; const auto& choice : question.choices) {
        const auto label = toQString(withVisibleControls(choice.label));
        auto* card = new ChoiceCard(group, QString("choice%1").arg(index), {},
                                    question.recommendedIndex == index ? tr("%1 (recommended)").arg(label) : label,
                                    toQString(withVisibleControls(choice.description.value_or(""))));
        group->setId(card->radio(), index++);
        cards->addWidget(card);
    }
    auto* other = new ChoiceCard(group, "otherChoice", {}, tr("Other"), {});
    auto* words = makeLineEdit("otherAnswer", tr("Answer in your own words"));
    words->setAccessibleName(tr("Your answer"));
    other->setDetails(words);
    cards->addWidget(other);
    approveButton = makeButton("answer", tr("Answer", "a verb"), "primary");
    form->add(prompt);
    form->add(cards);
    form->add(notice);
    form->add(makeRow(
        {approveButton,
         makeAction(makeButton("skip", tr("Skip")), rpc::questionAnswer, {.id = question.id, .skip = true}), nullptr}));
    form->submitWith(approveButton);

    const auto answer = [group, other, words, id = question.id] {
        return AnswerParams{.id = id,
                            .choice =
                                group->checkedId() < 0 ? std::nullopt : std::optional<std::int64_t>(group->checkedId()),
                            .text = other->radio()->isChecked() ? unlessBlank(words->text()) : std::nullopt};
    };
    const auto check = [this, answer] { approveButton->setEnabled(answer().choice || answer().text); };
    check();
    connect(group, &QButtonGroup::idToggled, this, check);
    connect(words, &QLineEdit::textChanged, this, check);
    connect(other->radio(), &QRadioButton::toggled, this, [other, words](bool chosen) {
        // The arrow keys keep their place among the choices.
        if (chosen && !other->radio()->hasFocus()) {
            words->setFocus();
        }
    });
    connect(approveButton, &QPushButton::clicked, this, [this, answer] {
        notice->request(session.connection, rpc::questionAnswer, answer(), tr("Waiting for the service…"),
                        [this](const Question&) { emit settled(); });
    });
}

} // namespace bazilion
