#include "app/desktop/settings/login_row.h"

#include "app/desktop/settings/setting_row.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

LoginRow::LoginRow(Session& session)
    : m_session(session), m_select(new Select("startAtLogin")), m_notice(new Notice("loginNotice")) {
    m_select->addItem(tr("Off"), "off");
    m_select->addItem(tr("On"), "on");
    setLayout(
        makeColumn({settingLine(tr("Start at login"),
                                tr("The service and the tray, so that triggers and mail never wait for you"), m_select),
                    m_notice},
                   {}, 8));
    connect(m_select, &QComboBox::activated, this, [this] {
        if (m_select->value() == u"on") {
            m_notice->request(m_session.connection, rpc::loginEnable, {}, tr("Saving…"));
        } else {
            m_notice->request(m_session.connection, rpc::loginDisable, {}, tr("Saving…"));
        }
    });
    connect(m_notice, &Notice::requestFailed, this, &LoginRow::load);
    new Reloader(this, session.connection, Resource::Login, {}, [this] { load(); });
}

void LoginRow::load() {
    m_session.connection.call(rpc::loginGet, {}, this, [this](const Result<LoginStart>& reply) {
        if (reply) {
            showState(*reply);
        }
    });
}

void LoginRow::showState(const LoginStart& start) {
    m_select->setValue(start.enabled ? "on" : "off");
    if (start.enabled) {
        warnOfWhatIsLeftBehind(start, m_notice);
    }
}

void LoginRow::warnOfWhatIsLeftBehind(const LoginStart& start, Notice* notice) {
    QStringList names;
    for (const auto& name : start.leftBehind) {
        names << toQString(name);
    }
    if (!names.isEmpty()) {
        notice->say(
            Tone::Warning,
            tr("At login the service will lack what it now has from its environment: %1. Store those in Settings.")
                .arg(names.join(", ")));
    }
}

} // namespace bazilion
