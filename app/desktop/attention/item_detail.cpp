#include "app/desktop/attention/item_detail.h"

#include "app/desktop/agents/turn_badge.h"
#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/session/when.h"
#include "app/desktop/theme/theme.h"
#include "core/protocol/mail.h"
#include "core/rows/block_view.h"

#include <QSyntaxHighlighter>
#include <QTextEdit>

namespace bazilion {
namespace {

class DiffColours : public QSyntaxHighlighter {
public:
    explicit DiffColours(QTextDocument* diff) : QSyntaxHighlighter(diff) {
        connect(&Theme::current(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
    }

protected:
    void highlightBlock(const QString& line) override {
        const char* role = line.startsWith('+') ? "success" : line.startsWith('-') ? "danger" : "textMuted";
        setFormat(0, static_cast<int>(line.size()), Theme::color(role));
    }
};

} // namespace

ItemDetail::ItemDetail(Session& shared, const AttentionItem& item) : AttentionDetail(shared) {
    if (const auto& agentId = item.agent.node.id) {
        setSource(item.conversationId ? conversationRoute(*agentId, *item.conversationId) : agentRoute(*agentId));
    }
    if (item.needsDecision) {
        badge->say(StatusBadge::Tint::Warning, tr("Pending"), "hand");
    }
    if (item.kind == AttentionKind::Command) {
        loadCommand(item);
    } else if (item.kind == AttentionKind::Chain) {
        showChain(item);
    } else if (item.kind == AttentionKind::TrustedChange) {
        showTrustedChange(item);
    } else {
        showNotice(item);
    }
}

void ItemDetail::setText(const AttentionItem& item, const QString& text) {
    setHeading(AttentionWording::kindOf(item), AttentionWording::titleOf(item), text);
}

QString ItemDetail::endsOf(const AttentionItem& item) {
    return item.source && item.target
               ? AttentionWording::nameOf(*item.source, {}) + " → " + AttentionWording::nameOf(*item.target, {})
               : AttentionWording::nameOf(item.agent, {});
}

void ItemDetail::loadCommand(const AttentionItem& item) {
    // The item has only the start of the command, which is not enough to decide on.
    setText(item, tr("Loading…"));
    fetch(rpc::commandList, {}, [this, item](const Result<Items<CommandRequest>>& reply) {
        if (!reply) {
            setText(item, messageOf(reply.error()));
            return;
        }
        const auto found = std::ranges::find(reply->items, item.sourceId, &CommandRequest::id);
        if (found != reply->items.end()) {
            showCommand(item, *found);
        }
    });
}

void ItemDetail::showCommand(const AttentionItem& item, const CommandRequest& request) {
    setText(item, tr("It has not run. Without a decision it is refused %1.").arg(When::dayAndClock(request.expiresAt)));
    form->add(makeTextCard(tr("Command"), {}, request.command, true));
    auto* reason = new Notice("commandReason");
    form->add(reason);
    reason->say(Tone::Warning, serviceText(request.reason) + '\n' +
                                   toQString(withVisibleControls(request.excerpt)).simplified().left(300));
    const auto decide = [&](QPushButton* button, CommandDecision decision) {
        return makeAction(button, rpc::commandDecide, {request.id, decision});
    };
    approveButton = decide(makeButton("runOnce", tr("Run once"), "primary"), CommandDecision::Once);
    form->add(notice);
    form->add(
        makeRow({approveButton, decide(makeButton("runForTurn", tr("Allow for this turn")), CommandDecision::Turn),
                 decide(makeButton("deny", tr("Deny")), CommandDecision::Deny), nullptr}));
    form->add(makeLabel(BlockView::placeOf(request), "caption"));
}

void ItemDetail::showChain(const AttentionItem& item) {
    setText(item, tr("Its Agents may be going round in a loop. Its next mail is kept until you decide."));
    form->add(makeTextCard(endsOf(item), tr("Messages so far: %1").arg(item.count), AttentionWording::textOf(item)));
    form->add(notice);
    form->add(
        makeRow({makeAction(makeButton("extendChain", tr("Extend"), "primary"), rpc::chainExtend, {item.sourceId}),
                 makeAction(makeButton("stopChain", tr("Stop")), rpc::chainStop, {item.sourceId}), nullptr}));
    form->add(makeLabel(
        tr("Extend grants the chain as much again and sends the mail that it kept. Stop drops that mail."), "caption"));
}

QString ItemDetail::meaningOf(AttentionKind kind) {
    switch (kind) {
    case AttentionKind::Parked: return tr("Nothing is lost. Remove the cause, then try again.");
    case AttentionKind::FailedTurn: return tr("It failed while nobody was watching.");
    case AttentionKind::Budget: return tr("New work is parked until midnight, or until you raise the budget.");
    default: return tr("Its sender is still waiting, and no reply will come.");
    }
}

void ItemDetail::showNotice(const AttentionItem& item) {
    const bool parked = item.kind == AttentionKind::Parked;
    setText(item, meaningOf(item.kind));
    form->add(makeTextCard(endsOf(item), parked ? tr("Waiting inputs: %1").arg(item.count) : When::clock(item.time),
                           AttentionWording::textOf(item)));
    if (item.budgetReached) {
        auto* raise = makeButton("raiseBudget", tr("Change the budget"), "link");
        connect(raise, &QPushButton::clicked, this,
                [this, route = teamRoute(item.agent.teamId.value_or("")) + "/usage"] { session.open(route); });
        form->add(makeRow({raise, nullptr}));
    }
    addNoticeButtons(item, item.canRetry ? makeAction(makeButton("retry", tr("Retry"), "primary", "refresh-cw"),
                                                      rpc::attentionRetry, {item.id})
                                         : nullptr);
}

void ItemDetail::showTrustedChange(const AttentionItem& item) {
    setText(item, tr("It did so in a protected turn, %1. Later turns take this text as instructions, so check that you "
                     "agree with it.")
                      .arg(When::dayAndClock(item.time)));
    const auto diff = item.diff.value_or("");
    auto* card = makeTextCard(toQString(item.text), tr("What changed"),
                              diff.substr(0, diff.size() - (diff.ends_with('\n') ? 1 : 0)), true);
    new DiffColours(card->findChild<QTextEdit*>()->document());
    form->add(card);
    const std::map<std::string, QString> editors{
        {"USER.md", teamRoute(item.agent.teamId.value_or("")) + "/context"},
        {"IDENTITY.md", agentRoute(item.agent.node.id.value_or("")) + "/home"},
    };
    QPushButton* edit = nullptr;
    if (const auto found = editors.find(item.text); found != editors.end()) {
        edit = makeButton("openTrusted", tr("Edit"), "", "pencil");
        edit->setAccessibleName(tr("Edit %1").arg(toQString(item.text)));
        connect(edit, &QPushButton::clicked, this, [this, route = found->second] { session.open(route); });
    }
    addNoticeButtons(item, edit);
}

void ItemDetail::addNoticeButtons(const AttentionItem& item, QPushButton* lead) {
    form->add(notice);
    auto* buttons = makeRow({});
    if (lead != nullptr) {
        buttons->addWidget(lead);
    }
    buttons->addWidget(makeAction(makeButton("acknowledge", tr("Acknowledge")), rpc::attentionAck, {.id = item.id}));
    buttons->addStretch(1);
    buttons->addWidget(
        makeAction(makeButton("acknowledgeAll", tr("Acknowledge all"), "quiet"), rpc::attentionAck, {.all = true}));
    form->add(buttons);
}

} // namespace bazilion
