#include "app/desktop/session/connection.h"

#include "app/desktop/session/strings.h"
#include "core/client/home.h"
#include "core/client/launcher.h"

#include <QPromise>
#include <QThreadPool>

namespace bazilion {

Connection::Connection(std::filesystem::path home) : m_home(std::move(home)) {
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Connection::retry);
    connect(this, &Client::disconnected, this, [this] {
        if (m_state != LinkState::Failed) {
            setState(LinkState::Lost);
        }
        scheduleRetry();
    });
    connect(&m_launch, &QFutureWatcherBase::finished, this, [this] {
        if (isOpen() || greet()) {
            return;
        }
        const auto launched = m_launch.result();
        setState(launched ? LinkState::Lost : LinkState::Failed, launched ? QString() : messageOf(launched.error()));
        scheduleRetry();
    });
    on(event::resync, this, [this](const Empty&) { emit synchronise(); });
}

Connection::~Connection() {
    disconnect(this);
}

void Connection::startService() {
    // The person may have stopped it to be rid of the settings from its environment.
    if (m_state == LinkState::Lost && !hasCrashed()) {
        m_boundary.clear();
    }
    resumeService();
}

void Connection::resumeService() {
    if (isOpen()) {
        return;
    }
    m_retry.stop();
    setState(LinkState::Connecting);
    if (!greet()) {
        launch();
    }
}

void Connection::watchChat(const std::string& agentId) {
    m_subscription.chats = {agentId};
    if (isConnected()) {
        call(rpc::subscribe, m_subscription, this, [](const auto&) {});
    }
}

bool Connection::greet() {
    if (!open(m_home)) {
        return false;
    }
    call(rpc::hello, helloFromEnvironment(), this, [this](const Result<ServiceInfo>& reply) {
        if (reply) {
            m_service = *reply;
            m_attempts = 0;
            call(rpc::subscribe, m_subscription, this, [](const auto&) {});
            setState(LinkState::Connected);
            emit synchronise();
        } else if (isOpen()) {
            // Another service has taken the place of the one that these came from.
            m_boundary.clear();
            setState(LinkState::Failed, messageOf(reply.error()));
            close();
        }
    });
    return true;
}

void Connection::retry() {
    if (isOpen() || greet()) {
        return;
    }
    if (m_state == LinkState::Lost && hasCrashed()) {
        launch();
    } else {
        scheduleRetry();
    }
}

bool Connection::hasCrashed() const {
    // A service that stops in good order removes its socket.
    std::error_code ignored;
    return std::filesystem::exists(SocketAddress(m_home).name(), ignored);
}

void Connection::rememberBoundary(std::span<const Setting> settings) {
    m_boundary.clear();
    for (const auto& setting : settings) {
        const auto spec = findSetting(setting.key);
        if (spec && spec->guardsBoundary && setting.source == SettingSource::Environment) {
            m_boundary[setting.key] = setting.value.value_or("");
        }
    }
}

void Connection::launch() {
    if (m_launch.isRunning()) {
        return;
    }
    const auto promise = std::make_shared<QPromise<Status>>();
    promise->start();
    m_launch.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, home = m_home, variables = m_boundary] {
        promise->addResult(ensureService(home, variables));
        promise->finish();
    });
}

void Connection::scheduleRetry() {
    m_attempts = std::min(m_attempts + 1, 8);
    m_retry.start(m_attempts * 250);
}

void Connection::setState(LinkState state, const QString& problem) {
    if (state != m_state || problem != m_problem) {
        m_state = state;
        m_problem = problem;
        emit stateChanged();
    }
}

} // namespace bazilion
