#include "app/desktop/session/outbox.h"

#include "app/desktop/session/strings.h"
#include "core/base/ids.h"
#include "core/protocol/chat.h"

namespace bazilion {

Outbox::Outbox(Connection& connection, Preferences& preferences)
    : m_connection(connection), m_preferences(preferences) {
    connect(&connection, &Connection::stateChanged, this, [this] {
        if (m_connection.isConnected()) {
            for (const auto& message : m_preferences.value("outbox").toList()) {
                deliver(message.toMap());
            }
        }
    });
}

std::string Outbox::send(const std::string& agentId, const QString& text) {
    auto id = newUuid();
    const QVariantMap message{{"id", toQString(id)}, {"agent", toQString(agentId)}, {"text", text}};
    m_preferences.setValue("outbox", m_preferences.value("outbox").toList() << message);
    deliver(message);
    return id;
}

void Outbox::deliver(const QVariantMap& message) {
    const auto member = [&](const char* name) { return message.value(name).toString().toStdString(); };
    const SendParams params{.agent = member("agent"), .text = member("text"), .id = member("id")};
    m_connection.call(rpc::chatSend, params, this, [this, message, params](const Result<Input>& reply) {
        if (!reply && !m_connection.isOpen()) {
            return;
        }
        auto waiting = m_preferences.value("outbox").toList();
        waiting.removeAll(QVariant(message));
        m_preferences.setValue("outbox", waiting);
        if (!reply) {
            m_preferences.returnToDraft(params.agent, toQString(params.text));
            emit refused(params.agent, *params.id, reply.error());
        }
    });
}

} // namespace bazilion
