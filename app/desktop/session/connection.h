#pragma once

#include "core/client/client.h"
#include "core/protocol/config.h"

#include <QFutureWatcher>
#include <QTimer>

namespace bazilion {

/// `Lost`: the service went away. `Failed`: it could not be started, or it refused this app.
enum class LinkState { Connecting, Connected, Lost, Failed };

/// The app's client, which keeps itself connected. It starts the service at first and after a crash. A service that
/// was stopped on purpose stays stopped until `startService`.
class Connection : public Client {
    Q_OBJECT

public:
    explicit Connection(std::filesystem::path home);
    ~Connection() override;

    /// Connects, starting the service if none answers. It never blocks.
    void startService();
    /// The same after this app has stopped the service. The new one gets the old one's boundary settings.
    void resumeService();
    /// From the settings of the service that runs.
    void rememberBoundary(std::span<const Setting> settings);
    /// Asks for the chat events of this Agent alone, now and after each reconnection.
    void watchChat(const std::string& agentId);

    LinkState state() const { return m_state; }
    bool isConnected() const { return m_state == LinkState::Connected; }
    /// Of `Failed`: the cause and the remedy.
    const QString& problem() const { return m_problem; }
    const ServiceInfo& service() const { return m_service; }
    const std::filesystem::path& home() const { return m_home; }

signals:
    void stateChanged();
    /// Events may have been missed, so everything has to be read again.
    void synchronise();

private:
    bool greet();
    void retry();
    bool hasCrashed() const;
    void launch();
    void scheduleRetry();
    void setState(LinkState state, const QString& problem = {});

    std::filesystem::path m_home;
    LinkState m_state = LinkState::Connecting;
    QString m_problem;
    ServiceInfo m_service;
    /// The boundary settings that the service has from its environment. One that replaces it after a crash gets them.
    std::map<std::string, std::string> m_boundary;
    SubscribeParams m_subscription{.presence = Presence::Everywhere};
    QTimer m_retry;
    int m_attempts = 0;
    QFutureWatcher<Status> m_launch;
};

} // namespace bazilion
