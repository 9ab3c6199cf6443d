#include "app/desktop/settings/remote_page.h"

#include "app/desktop/session/when.h"
#include "app/desktop/widgets/qr_code.h"
#include "app/desktop/widgets/reloader.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bazilion {

RemotePage::RemotePage(Session& session)
    : SettingsTab(session, "/config/remote"), m_status(new Notice("remoteStatus")),
      m_invite(makeButton("invitePhone", tr("Show a sign-in code"), "primary")),
      m_phoneNotice(new Notice("phoneNotice")), m_code(new QrCode("signInCode")),
      m_codeHelp(makeLabel({}, "secondary")), m_tokens(makeColumn({}, {}, 10)),
      m_label(makeLineEdit("tokenLabel", tr("What it is for, such as CI"))), m_lifetime(new Select("tokenLifetime")),
      m_tokenNotice(new Notice("tokenNotice")) {
    auto* form = useForm();
    form->addHeading(tr("Remote access"),
                     tr("The HTTP API and the phone page listen on this computer alone. To reach them from elsewhere, "
                        "put a proxy such as Tailscale Serve in front, and give its address as the public origin."));
    addSettings(form, {setting::httpPort, setting::publicOrigin});
    form->add(m_status);
    addPhone(form);
    addTokens(form);

    new Reloader(this, session.connection, Resource::Settings, {}, [this] { loadStatus(); });
    new Reloader(this, session.connection, Resource::Tokens, {}, [this] { loadTokens(); });
}

void RemotePage::addPhone(Form* form) {
    auto* copy = makeButton("copySignInLink", tr("Copy the link"), "", "copy");
    auto* beside = makeColumn({nullptr, m_codeHelp, widgetOf(makeRow({copy, nullptr})), nullptr}, {}, 12);
    auto* line = makeRow({m_code}, {}, 20);
    line->addLayout(beside, 1);
    m_codeBox = widgetOf(line);
    m_code->setAccessibleName(tr("Sign-in code"));
    m_invite->setEnabled(false);
    form->addHeading(tr("Phone"), tr("Chat, decide on approvals, answer questions and read results in its browser."));
    form->add(makeRow({m_invite, nullptr}));
    form->add(m_codeBox);
    form->add(m_phoneNotice);
    m_codeBox->hide();
    m_codeExpiry.setSingleShot(true);
    connect(&m_codeExpiry, &QTimer::timeout, this, [this] {
        withdrawCode();
        m_phoneNotice->say(Tone::Neutral, tr("The code has expired."));
        loadTokens();
    });
    connect(m_invite, &QPushButton::clicked, this, &RemotePage::invite);
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_code->text()); });
}

void RemotePage::addTokens(Form* form) {
    auto* create = makeButton("createToken", tr("Create a token"));
    m_lifetime->addItem(tr("For 30 days"), "30");
    m_lifetime->addItem(tr("For a year"), "365");
    m_lifetime->addItem(tr("Until revoked"), "");
    m_label->setAccessibleName(tr("The token's label"));
    m_lifetime->setMinimumWidth(140);
    m_lifetime->setAccessibleName(tr("The token's lifetime"));
    auto* list = widgetOf(m_tokens);
    list->setObjectName("tokenList");
    form->addHeading(tr("Tokens"), tr("Whoever has one can direct your Agents and decide on approvals."));
    form->add(list);
    form->add(makeRow({m_label, m_lifetime, create}));
    form->add(m_tokenNotice);
    connect(create, &QPushButton::clicked, this, &RemotePage::createToken);
    connect(m_label, &QLineEdit::returnPressed, this, &RemotePage::createToken);
}

void RemotePage::loadStatus() {
    session().connection.call(rpc::remoteStatus, {}, this, [this](const Result<RemoteStatus>& reply) {
        showStatus(reply ? *reply : RemoteStatus{.problem = reply.error().message});
    });
}

void RemotePage::showStatus(const RemoteStatus& status) {
    if (status.url != m_shownStatus.url || status.publicOrigin != m_shownStatus.publicOrigin) {
        withdrawCode();
    }
    m_shownStatus = status;
    m_invite->setEnabled(status.url.has_value());
    if (status.problem) {
        m_status->say(Tone::Danger, serviceText(*status.problem));
        m_status->offer(tr("Try again"), [this] { loadStatus(); });
    } else if (!status.url) {
        m_status->say(Tone::Neutral, tr("Off. Give it a port, such as 4321, to switch it on."));
    } else if (status.publicOrigin) {
        m_status->say(Tone::Success, tr("Listening at %1 for the proxy at %2. All chat is protected.")
                                         .arg(toQString(*status.url), toQString(*status.publicOrigin)));
    } else {
        m_status->say(
            Tone::Success,
            tr("Listening at %1. With no public origin, only this computer can connect.").arg(toQString(*status.url)));
    }
}

void RemotePage::invite() {
    const auto showCode = [this](const Invitation& invitation) {
        m_invitationId = invitation.id;
        m_code->setText(toQString(invitation.link));
        m_codeHelp->setText(m_shownStatus.publicOrigin
                                ? tr("Scan it with the phone's camera. It works once, within 10 minutes.")
                                : tr("It works once, within 10 minutes, and only in a browser on this computer. A "
                                     "phone needs the public origin."));
        m_codeBox->show();
        m_codeExpiry.start(invitationLifetime);
    };
    m_phoneNotice->request(session().connection, rpc::remoteInvite, {tr("Phone").toStdString()}, tr("Making a code…"),
                           showCode);
}

void RemotePage::withdrawCode() {
    m_invitationId.clear();
    m_codeExpiry.stop();
    m_code->setText({});
    m_codeBox->hide();
}

void RemotePage::loadTokens() {
    // A list that was asked for before the code was made says nothing about it.
    session().connection.call(
        rpc::tokenList, {}, this, [this, invitationId = m_invitationId](const Result<Items<Token>>& reply) {
            if (!reply) {
                m_tokenNotice->say(Tone::Danger, session().connection.isOpen() ? messageOf(reply.error()) : QString());
                return;
            }
            showTokens(reply->items);
            const auto invitation = std::ranges::find(reply->items, invitationId, &Token::id);
            if (invitationId.empty() || invitationId != m_invitationId) {
                return;
            }
            if (invitation == reply->items.end()) {
                withdrawCode();
            } else if (invitation->state == TokenState::Active) {
                withdrawCode();
                m_phoneNotice->say(Tone::Success, tr("The phone is signed in."));
            }
        });
}

void RemotePage::showTokens(const std::vector<Token>& tokens) {
    clearLayout(m_tokens);
    for (const auto& token : tokens) {
        m_tokens->addWidget(tokenLine(token));
    }
    if (tokens.empty()) {
        m_tokens->addWidget(makeLabel(tr("No tokens yet."), "secondary"));
    }
}

QWidget* RemotePage::tokenLine(const Token& token) {
    QStringList facts{token.lastUsedAt ? tr("Last used %1").arg(When::dayAndClock(*token.lastUsedAt))
                                       : tr("Not used yet")};
    if (token.expiresAt) {
        facts << (token.state == TokenState::Expired ? tr("Expired %1") : tr("Expires %1"))
                     .arg(When::dayAndClock(*token.expiresAt));
    }
    const auto label = toQString(withVisibleControls(token.label));
    auto* revoke = makeButton("revokeToken", tr("Revoke"), "quiet");
    revoke->setAccessibleName(tr("Revoke %1").arg(label));
    connect(revoke, &QPushButton::clicked, this, [this, label, id = token.id] {
        m_tokenNotice->confirm(
            tr("Revoke %1? Whatever uses it is signed out at once.").arg(label), tr("Revoke"),
            [this, id] { m_tokenNotice->request(session().connection, rpc::tokenRevoke, {id}, tr("Revoking…")); });
    });
    auto* line = makeRow({}, {}, 16);
    line->addLayout(makeColumn({makeLabel(label, "strong"), makeLabel(facts.join(" · "), "caption")}, {}, 3), 1);
    line->addWidget(revoke);
    return widgetOf(line);
}

void RemotePage::createToken() {
    CreateTokenParams params{m_label->text().toStdString()};
    if (const auto days = m_lifetime->value(); !days.isEmpty()) {
        params.days = days.toInt();
    }
    m_tokenNotice->request(session().connection, rpc::tokenCreate, params, tr("Saving…"), [this](const NewToken& made) {
        const auto secret = toQString(made.token);
        m_label->clear();
        m_tokenNotice->say(Tone::Success, tr("Copy it now. It is not shown again.\n%1").arg(secret));
        m_tokenNotice->offer(tr("Copy"), [secret] { QGuiApplication::clipboard()->setText(secret); });
    });
}

} // namespace bazilion
