#pragma once

#include "core/base/result.h"
#include "service/platform/wakeup.h"

#include <condition_variable>
#include <functional>
#include <memory>
#include <thread>

namespace bazilion {

/// Holds something that is costly to keep, such as a child process: it is made when first needed, shared, and
/// destroyed once nobody has used it for a while. While there is none, there is no thread. Thread-safe.
/// `Thing::isAlive()` says whether one can still be used.
template <class Thing>
class OnDemand {
public:
    using Maker = std::function<Result<std::unique_ptr<Thing>>()>;

    /// `onEnded` runs after each thing is destroyed, on the thread that kept it.
    explicit OnDemand(std::function<void()> onEnded = {}) : m_onEnded(std::move(onEnded)) {}

    /// The thing lives at least as long as the returned pointer, which must not outlive this object.
    Result<std::shared_ptr<Thing>> acquire(std::chrono::seconds idleLimit, const Maker& make, std::stop_token stop) {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait(lock, stop, [this] { return !m_isMaking && (isUsable() || m_users == 0); })) {
            return fail(ErrorCode::Cancelled, "Stopped while it was starting.");
        }
        if (!isUsable()) {
            TRY(replace(lock, make));
        }
        ++m_users;
        return std::shared_ptr<Thing>(m_thing, [this, idleLimit](Thing* /*thing*/) {
            const std::lock_guard held(m_mutex);
            --m_users;
            m_idleAt = deadlineAfter(idleLimit);
            m_changed.notify_all();
        });
    }

    /// The next user gets a new one. This one ends as soon as its users are done. Does not wait.
    void retire() {
        const std::lock_guard lock(m_mutex);
        m_thing = nullptr;
        m_retiredWhileMaking = m_isMaking;
        m_changed.notify_all();
    }

    /// Whether there is one, and `test` is true of it. This is no use of it, and does not prolong its life.
    bool holds(const std::function<bool(const Thing&)>& test) const {
        const std::lock_guard lock(m_mutex);
        return isUsable() && test(*m_thing);
    }

    bool isRunning() const {
        return holds([](const Thing&) { return true; });
    }

private:
    bool isUsable() const { return m_thing != nullptr && m_thing->isAlive(); }

    /// The old one has ended before the new one starts, since both may want the same files or ports.
    Status replace(std::unique_lock<std::mutex>& lock, const Maker& make) {
        m_thing = nullptr;
        m_isMaking = true;
        Result<std::unique_ptr<Thing>> made;
        do {
            m_retiredWhileMaking = false;
            lock.unlock();
            m_keeper = {};
            made->reset();
            made = make();
            lock.lock();
        } while (made && m_retiredWhileMaking);
        m_isMaking = false;
        m_changed.notify_all();
        auto thing = TRY(std::move(made));
        m_thing = thing.get();
        m_keeper = std::jthread([this, kept = std::move(thing)](std::stop_token stop) mutable {
            awaitDisuse(stop);
            kept.reset();
            if (m_onEnded) {
                m_onEnded();
            }
        });
        return {};
    }

    void awaitDisuse(std::stop_token stop) {
        std::unique_lock lock(m_mutex);
        for (bool isWanted = true; isWanted;) {
            m_changed.wait(lock, [this] { return m_users == 0; });
            const auto idleAt = m_idleAt;
            const bool hasChanged = m_changed.wait_until(
                lock, stop, idleAt, [&] { return m_thing == nullptr || m_users > 0 || m_idleAt != idleAt; });
            isWanted = m_users > 0 || (hasChanged && m_thing != nullptr);
        }
        m_thing = nullptr;
    }

    const std::function<void()> m_onEnded;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Thing* m_thing = nullptr; ///< The keeper owns it.
    int m_users = 0;
    Deadline m_idleAt;
    bool m_isMaking = false;
    bool m_retiredWhileMaking = false;
    std::jthread m_keeper;
};

} // namespace bazilion
