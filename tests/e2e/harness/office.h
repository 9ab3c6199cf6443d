#pragma once

#include "tests/e2e/harness/workstation.h"

#include <map>

namespace bazilion::testing {

/// A workstation that is set up, with "ada" beside "coder" in the Team "demo". Both talk with the user and each other.
/// No sandbox is ready, so mail stays unread.
class Office : public Workstation {
public:
    Office();

    void setEdge(const std::string& source, const std::string& target, const std::string& posture) const;
    /// The revision of the policy of "demo".
    std::int64_t revision() const;
    Json items(const Words& arguments) const { return json(arguments).at("items"); }
    /// `exit 2: ` and the complaint of a command that must change nothing. Throws if a Team, the policy or
    /// a Team Template is different after it.
    std::string refusal(const Words& arguments, std::string input = {}) const;

    /// Gives that Agent a model of its own, which answers with `scripts` in order. Agents that work at the same time
    /// cannot share the one queue of `model`.
    void cast(const std::string& agent, std::vector<Script> scripts);
    /// The requests of an Agent that was cast, as text.
    std::vector<std::string> requestsOf(const std::string& agent) const;
    void awaitIdle(const std::string& agent) const;

private:
    struct Parts {
        std::mutex mutex;
        std::map<std::string, std::deque<Script>> scripts;
    };

    /// Shared with the model's threads, which outlive this object's members.
    std::shared_ptr<Parts> m_parts = std::make_shared<Parts>();
};

/// A call of `send_message`.
Script mailing(std::string_view to, std::string_view text);

} // namespace bazilion::testing
