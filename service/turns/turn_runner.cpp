#include "service/turns/turn_runner.h"

#include "service/domain/inputs/inputs.h"
#include "service/platform/log.h"
#include "service/platform/service_process.h"

namespace bazilion {

namespace {

bool mayUnpark(Resource resource) {
    return resource == Resource::Settings || resource == Resource::Providers || resource == Resource::Profiles ||
           resource == Resource::Teams || resource == Resource::Budgets;
}

} // namespace

TurnRunner::TurnRunner(Services& services, EventBus& events) : m_services(services) {
    events.listen([this](const PublishedEvent& published) {
        if (published.type == event::agentUpdated.name) {
            wake(Retry::None);
        } else if (const auto change = changeIn(published); change && mayUnpark(change->resource)) {
            ++m_configurationChanges;
            wake(Retry::All);
        }
    });
}

void TurnRunner::start() {
    m_thread = std::jthread([this](std::stop_token stop) { serve(stop); });
}

void TurnRunner::stop() {
    m_thread = {};
    m_threads.stop();
    m_faults.stop();
}

bool TurnRunner::cancel(const std::string& agentId) {
    const std::lock_guard lock(m_turnsMutex);
    const auto turn = m_turns.find(agentId);
    return turn != m_turns.end() && turn->second->cancel();
}

void TurnRunner::cancelAndWait(const std::string& agentId) {
    cancel(agentId);
    std::unique_lock lock(m_turnsMutex);
    m_turnLeft.wait(lock, [&] { return !m_turns.contains(agentId); });
}

Result<bool> TurnRunner::closeWhenIdle(std::stop_token stop, Status (*check)()) {
    std::unique_lock lock(m_turnsMutex);
    if (!m_turnLeft.wait(lock, stop, [this] { return m_turns.empty(); }) || stop.stop_requested()) {
        return false;
    }
    TRY(check());
    m_isClosed = true;
    return true;
}

void TurnRunner::wake(Retry retry) {
    const std::lock_guard lock(m_wakeMutex);
    m_hasNews = true;
    m_retry = std::max(m_retry, retry);
    m_wake.notify_one();
}

void TurnRunner::serve(std::stop_token stop) {
    using namespace std::chrono_literals;
    const auto hasNews = [this] { return m_hasNews; };
    std::unique_lock lock(m_wakeMutex);
    for (Milliseconds pause = 250ms; m_wake.wait(lock, stop, hasNews) && !stop.stop_requested();) {
        m_hasNews = false;
        const auto retry = std::exchange(m_retry, Retry::None);
        lock.unlock();
        const auto launched = launchWaiting(retry);
        lock.lock();
        if (launched) {
            pause = 250ms;
            continue;
        }
        // Nothing says when a full disk has room again, so this wait repeats.
        logWarning("No turn can start: {}", launched.error().message);
        m_wake.wait_for(lock, stop, pause, hasNews);
        pause = std::min<Milliseconds>(2 * pause, 1min);
        m_hasNews = true;
        m_retry = std::max(m_retry, retry);
    }
}

Status TurnRunner::launchWaiting(Retry retry) {
    const std::lock_guard lock(m_turnsMutex);
    if (m_isClosed) {
        return {};
    }
    const auto claim = [&](Transaction& tx) -> Result<std::vector<OpenTurn>> {
        if (retry == Retry::All) {
            TRY(inputs::retryAllParked(tx));
        } else if (retry == Retry::Unasked) {
            TRY(inputs::retryParkedUnasked(tx));
        }
        return turn_records::claim(tx);
    };
    // Before the claim, which reads the settings: a change can be committed together with it.
    const int changes = m_configurationChanges;
    for (auto& open : TRY(m_services.database.write(claim))) {
        launch(std::move(open), changes);
    }
    return {};
}

void TurnRunner::launch(OpenTurn open, int changes) {
    const auto agentId = open.input.agentId;
    auto turn = m_turns[agentId] = std::make_shared<Turn>(m_services, std::move(open));
    m_threads.post([this, agentId, turn, changes](std::stop_token shutdown) {
        std::optional<FaultWatch::Fault> fault;
        turn->run(shutdown, [&](ErrorCode code) { fault = passingFault(turn->open(), code, shutdown); });
        if (fault) {
            m_faults.watch(std::move(*fault));
        }
        // A change while the turn was starting may have mended what then parked its input.
        if (changes != m_configurationChanges) {
            wake(Retry::All);
        }
        std::unique_lock lock(m_turnsMutex);
        if (const auto current = m_turns.find(agentId); current != m_turns.end() && current->second == turn) {
            m_turns.erase(current);
            m_turnLeft.notify_all();
        }
        if (m_turns.empty()) {
            lock.unlock();
            trimMemory();
        }
    });
}

std::optional<FaultWatch::Fault> TurnRunner::passingFault(const OpenTurn& turn, ErrorCode code, std::stop_token stop) {
    FaultWatch::Fault fault;
    if (code == ErrorCode::StorageFailed) {
        const auto folder = m_services.home.agent(turn.input.agentId).parent_path();
        fault = {"disk", [folder](std::stop_token /*stop*/) { return hasRoomToWrite(folder); }};
    } else if (code == ErrorCode::Unavailable && turn.boundary.sandbox == SandboxKind::Docker) {
        fault = {"docker", std::bind_front(&Sandboxes::removeLeftovers, &m_services.sandboxes)};
    }
    return fault.isOver && !fault.isOver(stop) ? std::optional(std::move(fault)) : std::nullopt;
}

} // namespace bazilion
