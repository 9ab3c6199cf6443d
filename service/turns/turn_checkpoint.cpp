#include "service/turns/turn_checkpoint.h"

#include "core/base/ids.h"
#include "service/engine/agent_loop.h"
#include "service/platform/log.h"

namespace bazilion {

Status TurnCheckpoint::open(const std::string& team, const Path& root, std::stop_token stop) {
    if (m_isOpen || m_whyOff) {
        return {};
    }
    auto opened = m_services.checkpoints.open(m_turn, team, root, progress(), stop);
    m_log.showSnapshot(std::nullopt);
    m_isOpen = opened.has_value();
    if (opened || opened.error().code == ErrorCode::Cancelled) {
        return opened;
    }
    if (opened.error().code != ErrorCode::LimitExceeded) {
        return fail(opened.error().code,
                    "Nothing was done, because no checkpoint could be made first. {} If the Team's checkpoints are "
                    "damaged, the person can drop them with: bazilion checkpoint prune --team {} --all",
                    opened.error().message, team);
    }
    m_whyOff = fmt::format("Checkpoints are off, so changes here cannot be undone: {} Ignore its large folders, or "
                           "link a smaller one.",
                           opened.error().message);
    return {};
}

void TurnCheckpoint::finish() {
    constexpr std::string_view about = "no-checkpoints";
    if (m_isOpen) {
        close();
    } else if (m_whyOff && !holdsWarning(m_log.entries(), about)) {
        record(warningEntry(about, *m_whyOff, m_services.clock.now()));
    }
}

void TurnCheckpoint::close() {
    const auto closed = m_services.checkpoints.close(m_turn.id, progress());
    const auto now = m_services.clock.now();
    if (!closed) {
        record(warningEntry("lost-checkpoint", "This turn's changes cannot be undone: " + closed.error().message, now));
    } else if (*closed) {
        record(factEntry(newUuid(), now, fact::checkpoint, toJson(**closed)));
    }
}

/// A quick snapshot shows nothing.
SnapshotProgress TurnCheckpoint::progress() const {
    constexpr Milliseconds interval(300);
    return [&log = m_log, interval, stopwatch = Stopwatch()](std::size_t done, std::size_t total) mutable {
        if (stopwatch.elapsed() >= interval) {
            stopwatch = {};
            log.showSnapshot(
                fmt::format("Saving a checkpoint, so that changes can be undone: {} of {} files.", done, total));
        }
    };
}

void TurnCheckpoint::record(Entry entry) {
    if (const auto recorded = m_log.record({std::move(entry)}); !recorded) {
        logWarning("The checkpoint of turn {} is not in its transcript: {}", m_turn.id, recorded.error().message);
    }
}

} // namespace bazilion
