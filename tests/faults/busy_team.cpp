#include "tests/faults/busy_team.h"

#include "core/base/ids.h"
#include "core/protocol/policy.h"
#include "core/protocol/providers.h"
#include "core/protocol/triggers.h"
#include "core/text/strings.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace bazilion::testing {

BusyTeam::BusyTeam(const std::string& sandbox, std::int64_t contextWindow) {
    model.stopRecording();
    model.otherwise([this](const std::string& body) { return answer(body); });
    std::filesystem::create_directory(project());
    if (sandbox == "docker") {
        service.environment.insert("DOCKER_HOST", qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST"));
        service.environment.insert("BAZILION_BASH_SANDBOX_IMAGE", qEnvironmentVariable("BAZILION_TEST_IMAGE"));
    }
    service.start();
    service.call(rpc::providerAdd, {.name = "fake", .url = model.url()});
    must(service.client.awaitRaw("model.edit", {{"model", "fake:m"}, {"contextWindow", contextWindow}}));
    auto& chats = service.subscription.chats;
    chats.push_back(
        service.call(rpc::setup, {.model = "fake:m", .folder = project(), .team = "t", .agentName = "lead"}).id);
    for (const auto* name : {"coder", "tester"}) {
        chats.push_back(service.call(rpc::agentSpawn, {.profile = "default", .team = "t", .name = name}).id);
    }
    service.call(rpc::subscribe, service.subscription);
    service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", sandbox});
    service.call(rpc::configSet, {"BAZILION_BASH_APPROVAL", "off"});
    service.call(rpc::policySetEdge, {"t", "agent:lead", "agent:tester", EdgeSetting::ApprovalRequired});
    m_triggerId = service.call(rpc::triggerAdd, {"tester", {.every = 5}, "Check the build."}).id;
    service.client.on(event::changed, &service.client, [this](const Change& change) {
        if (change.resource == Resource::Approvals) {
            approveHeld();
        }
    });
}

void BusyTeam::giveWork() {
    sendTask(newUuid());
    ++m_openCalls;
    service.client.call(rpc::triggerRun, {m_triggerId}, &service.client, [this](const Result<Occurrence>& run) {
        --m_openCalls;
        if (run && run->state == OccurrenceState::Queued) {
            triggerRuns.push_back(run->dueAt);
        }
    });
    sendTask(newUuid());
}

void BusyTeam::restart() {
    // The refusals of calls that were made on the lost connection.
    QCoreApplication::sendPostedEvents();
    service.start();
    for (const auto& [id, isAcknowledged] : tasks) {
        if (!isAcknowledged) {
            sendTask(id);
        }
    }
    for (const auto& [id, isAcknowledged] : approvals) {
        if (!isAcknowledged) {
            approve(id);
        }
    }
    approveHeld();
}

void BusyTeam::finishWork() {
    const auto isBusy = [&](const Agent& agent) {
        return agent.workingConversationId || agent.heldAttempts > 0 || agent.unreadMail > 0 ||
               !service.call(rpc::queueList, {agent.id}).items.empty();
    };
    // Several reads are not one moment, so nothing may have happened between them.
    const auto isQuiet = [&] {
        const auto before = service.events.size();
        return std::ranges::none_of(service.call(rpc::agentList).items, isBusy) && m_openCalls == 0 &&
               service.events.size() == before;
    };
    for (const QDeadlineTimer limit(120000); !isQuiet();) {
        if (limit.hasExpired()) {
            throw std::runtime_error(
                fmt::format("The Team did not finish: {}\n{}", toText(toJson(service.call(rpc::agentList))),
                            toText(must(service.client.awaitRaw("attention.list", Json::object())))));
        }
        for (std::size_t seen = 0; std::exchange(seen, service.events.size()) != service.events.size();) {
            service.client.pump(Milliseconds(10));
        }
        service.client.pump(Milliseconds(10));
    }
}

Lines BusyTeam::processes() const {
    Lines found;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        auto words = replaceAll(fileBytes(entry.path() / "cmdline"), {"\0", 1}, " ");
        if (words.contains(m_backgroundJob) || words.contains(project().string())) {
            found.push_back(entry.path().filename().string() + ": " + words);
        }
    }
    return found;
}

/// Goes by the request alone, as a model does, so it carries on wherever a turn was cut.
Script BusyTeam::answer(const std::string& body) {
    const auto request = must(parseJson(body));
    const auto lines = conversationIn(request);
    const auto asked =
        std::ranges::find_if(lines.rbegin(), lines.rend(), [](const auto& line) { return line.starts_with("user: "); });
    const auto step = std::count_if(lines.rbegin(), asked, [](const auto& line) { return line.starts_with("tool: "); });
    const auto& prompt = stringAt(request["messages"][0], "content");
    const auto mail = [&](std::string_view to) {
        return Script().call("send_message", {{"to", to}, {"text", fmt::format("mail-{}", ++m_lastNumber)}});
    };
    auto script = Script().text("Done.");
    if (!request.contains("tools")) {
        script = Script().text("A summary.");
    } else if (prompt.starts_with("You are lead")) {
        if (asked->contains("task-") && step < 3) {
            script = step == 0 ? command() : mail(step == 1 ? "coder" : "tester");
        }
    } else if (step == 0) {
        script = command(prompt.starts_with("You are coder") ? "echo $n > draft; mv draft report.txt" : "");
    } else if (step == 1 && prompt.starts_with("You are coder")) {
        script = Script().call("deliver_file", {{"path", "report.txt"}});
    }
    return script.counting(std::ssize(body) / 4).finish();
}

Script BusyTeam::command(const std::string& more) {
    return Script().call("bash", bashCall(fmt::format("n=command-{}; echo $n >> runs; {} >/dev/null 2>&1 & {}",
                                                      ++m_lastNumber, m_backgroundJob, more)));
}

void BusyTeam::sendTask(const std::string& id) {
    tasks[id] = false;
    ++m_openCalls;
    service.client.call(rpc::chatSend, {"lead", "task-" + id, id}, &service.client,
                        [this, id](const Result<Input>& sent) {
                            --m_openCalls;
                            tasks[id] = sent.has_value();
                        });
}

void BusyTeam::approve(const std::string& id) {
    approvals[id] = false;
    ++m_openCalls;
    service.client.call(rpc::approvalApprove, {id}, &service.client, [this, id](const Result<Approval>& approved) {
        --m_openCalls;
        approvals[id] = approved || approved.error().code != ErrorCode::Unavailable;
    });
}

void BusyTeam::approveHeld() {
    ++m_openCalls;
    service.client.call(rpc::approvalList, {ApprovalStatus::Pending}, &service.client,
                        [this](const Result<Items<Approval>>& held) {
                            --m_openCalls;
                            for (const auto& approval : held.value_or(Items<Approval>()).items) {
                                if (!approvals.contains(approval.id)) {
                                    approve(approval.id);
                                }
                            }
                        });
}

int countFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

} // namespace bazilion::testing
