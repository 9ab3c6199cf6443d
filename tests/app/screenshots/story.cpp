#include "tests/app/screenshots/story.h"

#include "core/protocol/approvals.h"
#include "core/protocol/chat.h"
#include "core/protocol/config.h"
#include "core/protocol/providers.h"
#include "core/protocol/templates.h"
#include "core/protocol/usage.h"

namespace bazilion::testing {
namespace {

constexpr std::array storyRoles{"lead", "coder", "reviewer", "release"};
constexpr auto storyTeam = "storefront";

/// What the model answers after thinking for a while, which gives the turns a length on the Activity page.
struct Line {
    Script script;
    int thinkingMs = 900;
};

Line mailing(const std::string& to, const std::string& text, int thinkingMs = 1500) {
    return {Script::calling("send_message", {{"to", to}, {"text", text}}), thinkingMs};
}

std::string castName(const Cast& cast, int index) {
    auto name = index < std::ssize(storyRoles) ? storyRoles.at(index) : fmt::format("tester-{}", index - 3);
    return cast.longNames ? name + "-of-the-international-checkout-and-payments" : name;
}

Script summary() {
    return Script::answer("The coupon fix is in, and reviewed.\n\n| File | Change |\n| --- | --- |\n"
                          "| `src/coupon.py` | A coupon expires at midnight in the customer's time zone |\n"
                          "| `tests/test_coupon.py` | Two cases around midnight |\n\n"
                          "```python\ndef expired(coupon, customer):\n"
                          "    return now(customer.zone).date() > coupon.last_day\n```\n\n"
                          "The notes for 2.4.1 are next.");
}

/// Each Agent's lines, in the order of its requests.
std::vector<std::deque<Line>> storyLines(const Cast& cast) {
    const Line reading{Script::calling("read", {{"path", "src/coupon.py"}})};
    if (cast.agents < std::ssize(storyRoles)) {
        return {{reading, {summary()}}};
    }
    const auto name = [&](int index) { return castName(cast, index); };
    const auto answer = [](std::string_view text) { return Line{Script::answer(text), 300}; };
    return {
        {reading,
         mailing(name(1), "Coupons expire at midnight UTC. Use the customer's time zone, and add tests."),
         answer("The check compares with UTC. I have asked the coder to fix it."),
         mailing(name(3), "The coupon fix is reviewed. Please prepare 2.4.1.", 2500),
         {summary(), 1200}},
        {reading, mailing(name(2), "Please review the change to src/coupon.py.", 3500), answer("It is in review."),
         mailing(name(0), "Fixed and reviewed: coupons now follow the customer's time zone.", 2500),
         answer("NO_REPLY")},
        {reading, mailing(name(3), "This can ship."),
         mailing(name(1), "It is right, and the tests cover midnight.", 2500), answer("NO_REPLY")},
        {mailing("support/triage",
                 "Storefront 2.4.1 ships today at 16:00. Coupons now stay valid until midnight in the customer's own "
                 "time zone.\n\nPlease tell the customers on tickets 4182 and 4190 that their codes will work again.",
                 3000),
         {Script().text("Writing the release notes").hold("never").finish(), 0}},
    };
}

Design storyDesign(const Cast& cast) {
    Design design{.name =
                      cast.longNames ? "A release team for the international checkout and payments" : "Release team"};
    const auto slot = [](int index) { return Node::slot(fmt::format("slot-{}", index + 1)); };
    const auto join = [&](const Node& source, const Node& target, Posture posture = Posture::Allow) {
        design.edges.push_back(Edge::between(source, target, posture));
    };
    constexpr std::array profiles{"software-lead", "software-coder", "software-reviewer"};
    for (int index = 0; index < cast.agents; ++index) {
        design.roster.push_back({*slot(index).id, profiles.at(index < 3 ? index : 1), castName(cast, index)});
        // Each reports to one before it: the first three in a row, then three to each.
        const auto above = index == 0 ? Node::user() : slot(index < 3 ? index - 1 : (index - 1) / 3);
        if (index == 3) {
            join(slot(0), slot(3), Posture::ApprovalRequired);
            join(slot(3), slot(0));
            join(slot(3), Node::outside(), Posture::ApprovalRequired);
        } else {
            join(above, slot(index));
            join(slot(index), above);
        }
    }
    return design;
}

} // namespace

std::string playStory(Workstation& station, const Cast& cast) {
    const auto project = station.scratch / "user/code" / storyTeam;
    putFile(project / "src/coupon.py",
            "def expired(coupon, customer):\n    return utcnow().date() > coupon.last_day\n");

    Caller call(station);
    call(rpc::providerAdd, {.name = "local", .url = station.model.url()});
    call(rpc::setup, {.model = "local:demo", .team = "support", .agentName = "triage"});
    call(rpc::policySetEdge, {"support", "outside", "agent:triage", EdgeSetting::Allow});
    call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
    call(rpc::templateSave, {.id = "release-team", .design = storyDesign(cast)});
    const auto team = call(rpc::templateSpawn, {.id = "release-team", .team = storyTeam, .link = project});
    // The name of the model tells the server who asks.
    for (int index = 0; index < std::min<int>(cast.agents, storyRoles.size()); ++index) {
        const auto model = fmt::format("local:demo-{}", index + 1);
        call(rpc::agentEdit, {.agent = *team.agents.at(index).id, .model = model});
        call(rpc::modelEdit, {{.contextWindow = 32768, .inputPrice = 3, .outputPrice = 15}, model});
    }
    call(rpc::budgetSet, {{.team = storyTeam}, proposedBudgetTokens, proposedBudgetUsd});
    const auto lines = std::make_shared<std::pair<std::mutex, std::vector<std::deque<Line>>>>();
    lines->second = storyLines(cast);
    station.model.otherwise([lines](const std::string& body) {
        const auto asker = static_cast<std::size_t>(stringAt(must(parseJson(body)), "model").back() - '1');
        Line line{Script::answer("NO_REPLY")};
        if (const std::lock_guard lock(lines->first); asker < lines->second.size() && !lines->second[asker].empty()) {
            line = std::move(lines->second[asker].front());
            lines->second[asker].pop_front();
        }
        std::this_thread::sleep_for(Milliseconds(line.thinkingMs));
        return line.script;
    });

    auto lead = *team.agents.front().id;
    call(rpc::chatSend, {lead, "Coupons stop working a few hours early for some customers. Get a fix into 2.4.1."});
    const auto awaitHold = [&] {
        std::vector<Approval> held;
        awaitThat([&] { return !(held = call(rpc::approvalList, {ApprovalStatus::Pending}).items).empty(); }, "a hold");
        return held.front().id;
    };
    const auto awaitLead = [&] {
        awaitThat(
            [&] {
                const auto agent = call(rpc::agentGet, {lead});
                return agent.unread && agent.status == AgentStatus::Idle;
            },
            "the lead's reply");
    };
    if (cast.agents >= std::ssize(storyRoles)) {
        const auto handOver = awaitHold();
        awaitLead();
        call(rpc::approvalApprove, {handOver});
        awaitHold();
    }
    awaitLead();
    return lead;
}

} // namespace bazilion::testing
