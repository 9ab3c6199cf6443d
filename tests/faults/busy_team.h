#pragma once

#include "core/protocol/approvals.h"
#include "tests/service/fixtures/sandbox_testing.h"

#include <atomic>
#include <set>

namespace bazilion::testing {

/// A Team that uses everything at once. For each task the lead runs a command on the host, and mails the coder and,
/// through an approval, the tester. Both run commands in the sandbox, the coder delivers a file, and a trigger wakes
/// the tester too. Every task, mail, command and file has a number of its own, so that each can be counted.
class BusyTeam {
public:
    BusyTeam(const std::string& sandbox, std::int64_t contextWindow);

    /// Sends two tasks and fires the trigger, without waiting for a reply. From then on it approves what is held.
    void giveWork();
    /// Starts the service again, and repeats each request that got no reply, as a careful client does.
    void restart();
    /// Approves what is held, until no input is left.
    void finishWork();

    std::filesystem::path project() const { return service.scratch / "project"; }
    /// Of the programs that the Team's commands and sandboxes started.
    Lines processes() const;

    /// The ids of the tasks and the approvals that were asked for, each with whether a reply has come.
    std::map<std::string, bool> tasks;
    std::map<std::string, bool> approvals;
    std::vector<Timestamp> triggerRuns; ///< The times of those that the service acknowledged as queued.

private:
    Script answer(const std::string& body);
    Script command(const std::string& more = {});
    void sendTask(const std::string& id);
    void approve(const std::string& id);
    void approveHeld();

    const std::string m_backgroundJob = uniqueSleep();
    std::atomic<int> m_lastNumber = 0;
    std::string m_triggerId;
    int m_openCalls = 0;

public:
    // After what their callbacks use, so that they end first.
    ScriptedModel model;
    RunningService service;
};

/// The value of a variable that makes a test longer, or else `usual`.
int countFrom(const char* variable, int usual);

} // namespace bazilion::testing
