#include "app/desktop/chat/queue_view.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/widgets/controls.h"
#include "app/desktop/widgets/scrolling.h"
#include "core/text/strings.h"

namespace bazilion {

QueueView::QueueView() : m_lines(makeColumn({})) {
    setObjectName("queue");
    setLayout(makeColumn({widgetOf(makeColumn({new Scroller(widgetOf(m_lines), 144)}), "queue")}));
    hide();
}

void QueueView::setInputs(const std::vector<Input>& inputs) {
    constexpr std::size_t mostShown = 50;
    clearLayout(m_lines);
    for (std::size_t index = 0; index < std::min(inputs.size(), mostShown); ++index) {
        auto* line = inputs[index].state == InputState::Held ? makeHeldLine(inputs[index]) : makeLine(inputs[index]);
        m_lines->addWidget(line);
        line->show();
    }
    if (inputs.size() > mostShown) {
        auto* rest =
            makeLabel(tr("%n more message(s) wait.", nullptr, static_cast<int>(inputs.size() - mostShown)), "caption");
        rest->setContentsMargins(12, 8, 12, 8);
        m_lines->addWidget(rest);
    }
    setVisible(!inputs.empty());
}

QWidget* QueueView::makeHeldLine(const Input& input) {
    auto* state = new QLabel(tr("Held"));
    setLook(state, "warningCaption");
    auto* text = makeElided(tr("Your message waits for approval"), "secondary");
    auto* review = makeButton("reviewQueued", tr("Review"), "compact");
    connect(review, &QPushButton::clicked, this,
            [this, id = input.approvalId.value_or("")] { emit approvalWanted(id); });
    return widgetOf(makeRow({new IconLabel("hand", "warning", 14), state, text, nullptr, review}, {12, 4, 8, 4}));
}

QWidget* QueueView::makeLine(const Input& input) {
    const bool parked = input.state == InputState::Parked;
    const auto action = [&](QPushButton* button, void (QueueView::*signal)(const std::string&)) {
        connect(button, &QPushButton::clicked, this, [this, signal, id = input.id] { emit(this->*signal)(id); });
        return button;
    };
    auto* state = new QLabel(parked ? tr("Parked") : tr("Queued"));
    setLook(state, parked ? "warningCaption" : "caption");
    auto* text = new ElidedLabel("secondary");
    QStringList files;
    for (const auto& attachment : input.attachments) {
        files << toQString(attachment.name);
    }
    auto textless = input.source == InputSource::Mail ? tr("Unread mail") : tr("Continue the last turn");
    if (!files.isEmpty()) {
        textless.clear();
    } else if (input.source == InputSource::Compaction) {
        textless = tr("Compact the conversation");
    } else if (input.source == InputSource::Review) {
        textless = tr("Review the conversation for lessons");
    }
    text->setText(input.text.empty() ? textless : toQString(headline(input.text, 400)));
    if (input.source == InputSource::Trigger) {
        text->setText(tr("Trigger: %1").arg(text->text()));
    }
    auto* line = makeRow({new IconLabel(parked ? "triangle-alert" : "clock", parked ? "warning" : "textMuted", 14),
                          state, text, nullptr},
                         {12, 4, 8, 4});
    if (!files.isEmpty()) {
        auto* names = makeElided(files.join(", "), "caption", 100);
        line->insertWidget(3, new IconLabel("paperclip", "textMuted", 14));
        line->insertWidget(4, names);
    }
    if (parked) {
        line->addWidget(action(makeButton("retryQueued", tr("Retry"), "compact"), &QueueView::retryWanted));
    }
    if (input.source == InputSource::Chat && (!input.text.empty() || !files.isEmpty())) {
        line->addWidget(
            action(makeIconButton("editQueued", "pencil", tr("Edit this message")), &QueueView::editWanted));
    }
    line->addWidget(action(makeIconButton("removeQueued", "x", tr("Remove this message")), &QueueView::removalWanted));
    auto* column = makeColumn({widgetOf(line)});
    if (parked && input.parkedReason) {
        auto* reason = makeLabel(serviceText(*input.parkedReason), "warningCaption");
        reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
        reason->setFocusPolicy(Qt::NoFocus);
        column->addLayout(makeRow({reason}, {34, 0, 12, 8}));
    }
    return widgetOf(column);
}

} // namespace bazilion
