#include "service/store/database.h"

#include "service/store/migrations.h"

#include <algorithm>
#include <ranges>

namespace bazilion {
namespace {

/// A fault in one closure must not take down the thread that every other caller waits on.
Status runGuarded(const std::function<Status(Transaction&)>& run, Transaction& transaction) {
    try {
        return run(transaction);
    } catch (const std::exception& error) {
        return fail(ErrorCode::Internal, "The store met a fault in Bazilion: {}. Please report it.", error.what());
    }
}

} // namespace

Database::Database(Home home, const Clock& clock, const EventBus& events)
    : m_home(std::move(home)), m_clock(clock), m_events(events), m_reserve(m_home.diskReserve()) {}

Result<std::unique_ptr<Database>> Database::open(Home home, const Clock& clock, const EventBus& events) {
    std::unique_ptr<Database> database(new Database(std::move(home), clock, events));
    std::promise<Status> opened;
    auto outcome = opened.get_future();
    database->m_thread =
        std::jthread([self = database.get(), opened = std::move(opened)](std::stop_token stop) mutable {
            auto sql = self->connect();
            if (!sql && sql.error().code == ErrorCode::StorageFailed) {
                self->m_reserve.release();
                sql = self->connect();
            }
            opened.set_value(sql ? Status() : std::unexpected(sql.error()));
            if (sql) {
                self->serve(**sql, stop);
            }
        });
    TRY(outcome.get());
    return database;
}

Result<std::unique_ptr<Sql>> Database::connect() {
    auto sql = TRY(Sql::open(m_home.database()));
    TRY(migrate(*sql, m_home.database(), builtInMigrations()));
    return sql;
}

Status Database::await(Access access, std::function<Status(Transaction&)> run) {
    assert(std::this_thread::get_id() != m_thread.get_id());
    std::unique_lock lock(m_mutex);
    auto outcome = m_jobs.emplace_back(access, std::move(run)).done.get_future();
    lock.unlock();
    m_wake.notify_one();
    return outcome.get();
}

void Database::serve(Sql& sql, std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, [this] { return !m_jobs.empty(); })) {
        auto jobs = std::exchange(m_jobs, {});
        lock.unlock();
        // Reads go first and outside the transaction, so that none sees a write that may yet fail to commit.
        const auto writes =
            std::ranges::stable_partition(jobs, [](const Job& job) { return job.access == Access::Read; });
        for (auto& job : std::span(jobs.begin(), writes.begin())) {
            Transaction transaction(sql, m_home, m_clock.now());
            job.done.set_value(runGuarded(job.run, transaction));
        }
        if (!writes.empty()) {
            commitTogether(sql, writes);
        }
        lock.lock();
    }
}

void Database::commitTogether(Sql& sql, std::span<Job> jobs) {
    std::vector<Transaction> transactions(jobs.size(), Transaction(sql, m_home, m_clock.now()));
    std::vector<Status> outcomes(jobs.size());
    const auto committed = [&]() -> Status {
        TRY(sql.run("BEGIN IMMEDIATE"));
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            TRY(sql.run("SAVEPOINT job"));
            outcomes[index] = runGuarded(jobs[index].run, transactions[index]);
            // After some faults, such as a full disk, SQLite has already rolled the whole transaction back.
            if (!outcomes[index] && !sql.run("ROLLBACK TO job")) {
                return outcomes[index];
            }
            TRY(sql.run("RELEASE job"));
        }
        return sql.run("COMMIT");
    }();
    if (committed) {
        m_reserve.fill();
    } else {
        std::ignore = sql.run("ROLLBACK");
    }
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        settle(jobs[index], transactions[index], outcomes[index] ? committed : outcomes[index]);
    }
}

void Database::settle(Job& job, const Transaction& transaction, Status outcome) {
    if (outcome) {
        for (const auto& action : transaction.m_afterCommit) {
            action();
        }
        for (const auto& event : transaction.m_events) {
            m_events.publish(event);
        }
    } else {
        for (const auto& action : std::views::reverse(transaction.m_afterRollback)) {
            action();
        }
    }
    job.done.set_value(std::move(outcome));
}

} // namespace bazilion
