#include "app/desktop/attention/attention_detail.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/plain_text_box.h"
#include "app/desktop/widgets/scrolling.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bazilion {

AttentionDetail::AttentionDetail(Session& shared)
    : session(shared), badge(new StatusBadge), form(new Form), notice(new Notice("detailNotice")),
      m_kind(new ElidedLabel("secondary")), m_title(makeLabel({}, "display")), m_text(makeLabel({}, "secondary")),
      m_source(makeButton("openTranscript", tr("Open transcript"), "quiet", "message-square")) {
    setObjectName("attentionDetail");
    notice->setParent(this);
    auto* header = widgetOf(makeRow({m_kind, badge, nullptr, m_source}, {24, 0, 12, 0}), "header");
    header->setFixedHeight(Theme::pixels("headerHeight"));
    badge->hide();
    m_source->hide();
    form->add(makeColumn({m_title, m_text}, {}, 6));
    setLayout(makeColumn({header, new Scroller(centred(form, 760, {24, 24, 24, 24})), nullptr}));
    connect(m_source, &QPushButton::clicked, this, &AttentionDetail::openSource);
}

void AttentionDetail::approve() {
    if (approveButton != nullptr && approveButton->isVisible()) {
        approveButton->click();
    }
}

void AttentionDetail::openSource() {
    if (!m_sourceRoute.isEmpty()) {
        session.open(m_sourceRoute);
    }
}

void AttentionDetail::setHeading(const QString& kind, const QString& title, const QString& text) {
    m_kind->setText(kind);
    m_title->setText(title);
    m_text->setText(text);
}

void AttentionDetail::setSource(const QString& route) {
    m_sourceRoute = route;
    m_source->setHidden(route.isEmpty());
}

QWidget* AttentionDetail::makeTextCard(const QString& label, const QString& note, const std::string& text, bool code) {
    auto* name = makeElided(label, "strong", 80);
    auto* remark = makeElided(note, "caption");
    auto* copy = makeIconButton("copyPayload", "copy", tr("Copy"));
    connect(copy, &QPushButton::clicked, copy, [copy, text] {
        QGuiApplication::clipboard()->setText(toQString(text));
        copy->setIcon(themedIcon("check", "success"));
        QTimer::singleShot(1500, copy, [copy] { copy->setIcon(themedIcon("copy")); });
    });
    // All of a command is in view before its buttons are.
    auto* box = new PlainTextBox("payload", label, code ? 2000 : 16);
    if (code) {
        box->setFont(Theme::codeFont());
    }
    box->showText(toQString(withVisibleControls(text)));
    return widgetOf(makeColumn({widgetOf(makeRow({name, nullptr, remark, copy}, {16, 6, 10, 6})),
                                widgetOf(makeColumn({box}, {16, 8, 16, 8}), "well")}),
                    "card");
}

} // namespace bazilion
