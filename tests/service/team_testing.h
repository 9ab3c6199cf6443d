#pragma once

#include "core/protocol/activity.h"
#include "core/protocol/approvals.h"
#include "core/protocol/attention.h"
#include "core/protocol/templates.h"
#include "tests/service/sandbox_testing.h"

namespace bazilion::testing {

/// A running service, with enforcement on, in which the Agents a, b and c of the Team "t" have the default edges.
class TeamFixture {
public:
    /// With `Parked` no sandbox is ready, so mail stays unread.
    enum class Wakes { Parked, Run };
    using Step = std::function<Script(const Json& request)>;

    explicit TeamFixture(Wakes wakes = Wakes::Parked);

    Agent spawn(const std::string& name, const std::string& team = "t",
                Placement placement = Placement::ProfileDefaults);
    Agent agent(const std::string& name) { return service.call(rpc::agentGet, {name}); }
    /// An end is "user", "outside" or an Agent's name.
    Policy setEdge(const std::string& source, const std::string& target, EdgeSetting posture,
                   const std::string& team = "t");
    Decision evaluate(const std::string& source, const std::string& target);
    /// As lines such as "a>b allow", sorted.
    Lines edges(const std::string& team = "t");

    /// The Agent's next answers, in order. With none left it answers "NAME is done".
    TeamFixture& then(const std::string& name, Script script);
    TeamFixture& then(const std::string& name, Step step);
    void always(const std::string& name, Step step);
    std::vector<Json> requestsOf(const std::string& name);
    /// The last message of the Agent's request, as `conversationIn` writes it.
    std::string heard(const std::string& name, int request);

    Input say(const std::string& name, std::string text) {
        return service.call(rpc::chatSend, {name, std::move(text)});
    }
    MailReceipt mail(const std::string& from, const std::string& to, std::string text) {
        return service.call(rpc::mailSend, {from, to, std::move(text)});
    }
    /// Waits until no turn runs or is about to.
    void settle();

    /// As lines such as "a: text", oldest first.
    Lines inbox(const std::string& name);
    /// As lines such as "user: hi", "mail b: text", "tool send_message done" and "notice held".
    Lines chat(const std::string& name, std::optional<std::string> conversation = {});
    std::vector<Approval> pending() { return service.call(rpc::approvalList, {ApprovalStatus::Pending}).items; }
    Lines attentionKinds();
    /// Every event so far, as text.
    std::string eventText() const;

private:
    Script nextScript(const std::string& body);

    std::mutex m_mutex;
    std::map<std::string, std::deque<Step>> m_steps;
    std::map<std::string, Step> m_fallbacks;
    std::map<std::string, std::vector<Json>> m_requests;

public:
    // After what the model's threads use, so that they end first.
    ScriptedModel model;
    RunningService service;
};

Script mailing(const std::string& to, const std::string& text);
/// Waits for the reply to the mail that the last tool result names.
TeamFixture::Step waiting(std::int64_t timeoutMs = 120000);
/// The id after `label` in the request's last message.
std::string idAfter(const Json& request, std::string_view label);

} // namespace bazilion::testing
