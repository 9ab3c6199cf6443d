#include "app/desktop/session/outbox.h"

#include "app/desktop/session/strings.h"
#include "core/base/ids.h"
#include "core/protocol/chat.h"

namespace bazilion {

Outbox::Outbox(Connection& connection, Preferences& preferences, DraftFiles& files)
    : m_connection(connection), m_preferences(preferences), m_files(files) {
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
    const QVariantMap message{
        {"id", toQString(id)}, {"agent", toQString(agentId)}, {"text", text}, {"files", m_files.of(agentId)}};
    m_preferences.setValue("outbox", m_preferences.value("outbox").toList() << message);
    m_files.set(agentId, {});
    deliver(message);
    return id;
}

void Outbox::deliver(const QVariantMap& message) {
    const auto member = [&](const char* name) { return message.value(name).toString().toStdString(); };
    const auto files = message.value("files").toStringList();
    SendParams params{.agent = member("agent"), .text = member("text"), .id = member("id")};
    std::ranges::transform(files, std::back_inserter(params.attachments),
                           [](const QString& path) { return AttachParams{path.toStdString()}; });
    m_connection.call(rpc::chatSend, params, this, [this, message, params, files](const Result<Input>& reply) {
        if (!reply && !m_connection.isOpen()) {
            return;
        }
        auto waiting = m_preferences.value("outbox").toList();
        waiting.removeAll(QVariant(message));
        m_preferences.setValue("outbox", waiting);
        if (reply) {
            for (const auto& path : files) {
                m_files.release(path);
            }
            return;
        }
        auto returned = files + m_files.of(params.agent);
        returned.removeDuplicates();
        m_files.set(params.agent, returned);
        m_preferences.returnToDraft(params.agent, toQString(params.text));
        emit refused(params.agent, *params.id, reply.error());
    });
}

} // namespace bazilion
