#pragma once

#include "core/protocol/service.h"
#include "service/platform/clock.h"
#include "service/platform/disk_reserve.h"
#include "service/platform/home.h"
#include "service/store/event_bus.h"
#include "service/store/sql.h"

#include <condition_variable>
#include <future>
#include <thread>

namespace bazilion {

/// Reads a column that holds JSON of our own writing.
template <class T>
T fromJsonText(std::string_view text) {
    return fromJson<T>(parseJson(text).value_or(Json())).value_or(T());
}

template <class T>
std::string toJsonText(const T& value) {
    return toText(toJson(value));
}

/// What has changed, if that is what the event says.
inline std::optional<Change> changeIn(const PublishedEvent& published) {
    return published.type == event::changed.name ? std::optional(fromJsonText<Change>(published.data)) : std::nullopt;
}

/// What a closure works with. Domain functions take one and never open one.
class Transaction {
public:
    Transaction(Sql& connection, const Home& servedHome, Timestamp time)
        : sql(connection), home(servedHome), now(time) {}

    /// Sent after the commit, or never.
    template <class Payload>
    void publish(const Event<Payload>& event, const Payload& payload, std::string chatOnly = {}) {
        m_events.push_back(PublishedEvent::of(event, payload, std::move(chatOnly)));
    }
    /// For files, which SQLite cannot commit or take back. Both run on the database thread.
    void afterCommit(std::function<void()> action) { m_afterCommit.push_back(std::move(action)); }
    void afterRollback(std::function<void()> action) { m_afterRollback.push_back(std::move(action)); }

    Sql& sql;
    const Home& home;
    const Timestamp now;

private:
    friend class Database;

    std::vector<PublishedEvent> m_events;
    std::vector<std::function<void()>> m_afterCommit;
    std::vector<std::function<void()>> m_afterRollback;
};

/// Owns the database on a thread of its own. A closure is one transaction: it takes full effect or, when it returns an
/// error, none. Closures that wait together share one commit. Every call blocks, so none comes from the main thread.
class Database {
public:
    static Result<std::unique_ptr<Database>> open(Home home, const Clock& clock, const EventBus& events);

    template <class Closure>
    auto read(const Closure& closure) {
        return submit(Access::Read, closure);
    }

    /// Returns once the change is on disk.
    template <class Closure>
    auto write(const Closure& closure) {
        return submit(Access::Write, closure);
    }

    /// A write that ends or removes something, and so may use the disk reserve. The closure may run twice.
    template <class Closure>
    auto cleanUp(const Closure& closure) {
        if (auto result = write(closure); result || result.error().code != ErrorCode::StorageFailed) {
            return result;
        }
        m_reserve.release();
        return write(closure);
    }

private:
    enum class Access { Read, Write };

    struct Job {
        Access access;
        std::function<Status(Transaction&)> run;
        std::promise<Status> done;
    };

    template <class Closure>
    auto submit(Access access, const Closure& closure) -> std::invoke_result_t<const Closure&, Transaction&> {
        std::invoke_result_t<const Closure&, Transaction&> result = std::unexpected(Error{});
        TRY(await(access, [&](Transaction& transaction) -> Status {
            result = closure(transaction);
            return result ? Status() : std::unexpected(result.error());
        }));
        return result;
    }

    Database(Home home, const Clock& clock, const EventBus& events);
    Status await(Access access, std::function<Status(Transaction&)> run);
    Result<std::unique_ptr<Sql>> connect();
    void serve(Sql& sql, std::stop_token stop);
    void commitTogether(Sql& sql, std::span<Job> jobs);
    void settle(Job& job, const Transaction& transaction, Status outcome);

    Home m_home;
    const Clock& m_clock;
    const EventBus& m_events;
    DiskReserve m_reserve;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Job> m_jobs;
    std::jthread m_thread;
};

} // namespace bazilion
