#include "app/desktop/settings/telegram_page.h"

#include "app/desktop/session/browser_link.h"
#include "app/desktop/session/when.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/widgets/qr_code.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {
namespace {

QLabel* makeCopyableLabel(const QString& name, const char* look) {
    auto* label = makeLabel({}, look);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

} // namespace

TelegramPage::TelegramPage(Session& session)
    : SettingsTab(session, "/config/telegram"), m_health(new Notice("telegramHealth")),
      m_sending(new Notice("telegramSending")), m_owner(makeCopyableLabel("telegramOwner", "")),
      m_pair(makeButton("pair", tr("Show a pairing code"), "primary")), m_unpair(makeButton("unpair", tr("Unpair"))),
      m_requests(new Notice("telegramNotice")), m_qr(new QrCode("pairingQr")),
      m_code(makeCopyableLabel("pairingCode", "display")), m_link(makeCopyableLabel("pairingLink", "secondary")),
      m_until(makeLabel({}, "caption")), m_chats(makeColumn({}, {}, 8)) {
    addBanner(new SandboxBanner(session));
    auto* form = useForm();
    form->add(m_health);
    form->add(m_sending);
    form->addHeading(tr("1. Make a bot"),
                     tr("In Telegram, send /newbot to @BotFather, and paste the token that it answers with."));
    addSettings(form, {setting::telegramToken, setting::telegramApiUrl});
    addPairing(form);
    form->addHeading(tr("3. Pick your Agents"),
                     tr("In the private chat, send /talk. For a topic per Agent, make the bot an administrator of a "
                        "group with Topics, and send /topics there. Its members read along. Every turn is protected."));
    auto* chats = widgetOf(m_chats);
    chats->setObjectName("telegramChats");
    form->add(chats);

    m_health->say(Tone::Busy, tr("Asking the service…"));
    showPairing();
    m_expiry.setSingleShot(true);
    m_expiry.setTimerType(Qt::PreciseTimer);
    connect(&m_expiry, &QTimer::timeout, this, &TelegramPage::load);
    new Reloader(this, session.connection, Resource::Telegram, {}, [this] { load(); });
}

void TelegramPage::addPairing(Form* form) {
    form->addHeading(tr("2. Pair your account"), tr("The bot hears one account, and ignores everyone else."));
    auto* line = makeRow({m_owner, m_unpair, m_pair});
    line->setStretch(0, 1);
    form->add(line);
    form->add(m_requests);

    auto* open = makeButton("openTelegram", tr("Open the link"));
    auto* words = makeColumn({nullptr, makeLabel(tr("Scan this with your phone, or send the bot this code:")), m_code,
                              m_link, m_until, widgetOf(makeRow({open, nullptr})), nullptr},
                             {}, 8);
    auto* card = makeRow({m_qr}, {16, 16, 16, 16}, 20);
    card->addLayout(words, 1);
    m_codeCard = widgetOf(card, "card");
    form->add(m_codeCard);

    connect(open, &QPushButton::clicked, this, [this] { openInBrowser(QUrl(m_link->text())); });
    connect(m_pair, &QPushButton::clicked, this, [this] {
        m_requests->request(session().connection, rpc::telegramPair, {}, tr("Making a code…"),
                            [this](const TelegramPairing& pairing) {
                                m_pairing = pairing;
                                m_expiry.start(pairingLifetime + std::chrono::seconds(1));
                                load();
                            });
    });
    connect(m_unpair, &QPushButton::clicked, this, [this] {
        m_requests->confirm(tr("The bot forgets you, its chats and the messages that wait to be sent."), tr("Unpair"),
                            [this] { change(rpc::telegramUnpair); });
    });
}

void TelegramPage::change(const Method<Empty, TelegramStatus>& method) {
    m_requests->request(session().connection, method, {}, tr("Saving…"));
}

void TelegramPage::load() {
    session().connection.call(rpc::telegramStatus, {}, this, [this](const Result<TelegramStatus>& reply) {
        if (!reply) {
            m_health->say(Tone::Danger, session().connection.isOpen() ? messageOf(reply.error()) : QString());
            return;
        }
        m_status = *reply;
        showHealth();
        showPairing();
        showChats();
    });
}

void TelegramPage::showHealth() {
    const auto resume = [this] { change(rpc::telegramResume); };
    switch (m_status.state) {
    case TelegramState::Off:
        m_health->say(Tone::Neutral, tr("Chat with your Agents, and decide on what waits, from your phone."));
        break;
    case TelegramState::Paused:
        m_health->say(Tone::Warning, tr("Telegram is paused. Nothing is received or sent."));
        m_health->offer(tr("Resume"), resume);
        break;
    case TelegramState::Connecting: m_health->say(Tone::Busy, tr("Connecting…")); break;
    case TelegramState::Online:
        m_health->say(Tone::Success, tr("@%1 is online.").arg(toQString(m_status.bot.value_or(""))));
        m_health->offer(tr("Pause"), [this] { change(rpc::telegramPause); });
        break;
    default:
        m_health->say(Tone::Danger, serviceText(m_status.problem.value_or("")));
        m_health->offer(tr("Try again"), resume);
    }
    auto sending = serviceText(m_status.sendProblem.value_or(""));
    if (m_status.waiting > 0 && (m_status.sendProblem || m_status.state != TelegramState::Online)) {
        sending = (tr("In the outbox: %1.").arg(m_status.waiting) + ' ' + sending).trimmed();
    }
    m_sending->say(Tone::Warning, sending);
}

void TelegramPage::showPairing() {
    const bool showsCode = m_pairing && m_pairing->expiresAt == m_status.codeExpiresAt;
    m_owner->setText(m_status.owner ? tr("Paired with %1, %2.")
                                          .arg(toQString(*m_status.owner),
                                               When::dayAndClock(m_status.pairedAt.value_or(Timestamp())))
                                    : tr("Nobody is paired yet."));
    m_unpair->setVisible(m_status.owner.has_value());
    m_pair->setVisible(!m_status.owner && !showsCode);
    m_pair->setEnabled(m_status.state == TelegramState::Online);
    m_codeCard->setVisible(showsCode);
    if (showsCode) {
        m_qr->setText(toQString(m_pairing->link));
        m_code->setText(toQString(m_pairing->code));
        m_link->setText(m_qr->text());
        m_until->setText(
            tr("It works once, until %1. Whoever sends it becomes the owner.").arg(When::clock(m_pairing->expiresAt)));
    }
}

void TelegramPage::showChats() {
    clearLayout(m_chats);
    for (const auto& chat : m_status.chats) {
        const auto group = toQString(chat.group.value_or(""));
        const auto where = !chat.group ? tr("Private chat") : chat.topicId ? tr("A topic in %1").arg(group) : group;
        auto* line = makeRow({new IconLabel(chat.group ? "users" : "message-square", "textMuted"),
                              makeLabel(toQString(chat.agentName), "strong"), makeLabel(where, "secondary")});
        line->setStretch(2, 1);
        m_chats->addWidget(widgetOf(line));
    }
}

} // namespace bazilion
