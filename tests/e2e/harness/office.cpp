#include "tests/e2e/harness/office.h"

#include <fmt/ranges.h>

namespace bazilion::testing {
namespace {

std::string modelOfPart(std::string agent) {
    std::ranges::replace(agent, '/', '-');
    return agent;
}

} // namespace

Office::Office() {
    setUp();
    json({"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "ada"});
}

void Office::setEdge(const std::string& source, const std::string& target, const std::string& posture) const {
    json({"team", "policy", "set", "demo", "--source", source, "--target", target, "--posture", posture});
}

std::int64_t Office::revision() const {
    return integerAt(json({"team", "policy", "show", "demo"}), "revision");
}

std::string Office::refusal(const Words& arguments, std::string input) const {
    const auto state = [this] {
        return Json::array(
            {items({"team", "list"}), json({"team", "policy", "show", "demo"}), items({"team-template", "list"})});
    };
    const auto before = state();
    const auto finished = run(arguments, std::move(input));
    if (state() != before) {
        throw std::runtime_error(
            fmt::format("{} changed something: {}", fmt::join(arguments, " "), finished.verdict()));
    }
    return finished.verdict();
}

void Office::cast(const std::string& agent, std::vector<Script> scripts) {
    json({"agent", "edit", agent, "--model", "fake:" + modelOfPart(agent)});
    {
        const std::scoped_lock lock(m_parts->mutex);
        std::ranges::move(scripts, std::back_inserter(m_parts->scripts[modelOfPart(agent)]));
    }
    model.otherwise([parts = m_parts](const std::string& body) {
        const std::scoped_lock lock(parts->mutex);
        auto& left = parts->scripts[stringAt(parseJson(body).value_or(Json()), "model")];
        if (left.empty()) {
            return Script::refusal(400, R"({"error": {"message": "The script has run out."}})");
        }
        auto next = std::move(left.front());
        left.pop_front();
        return next;
    });
}

std::vector<std::string> Office::requestsOf(const std::string& agent) const {
    std::vector<std::string> requests;
    for (std::size_t index = 0; index < model.requestCount(); ++index) {
        if (const auto request = model.request(static_cast<int>(index));
            stringAt(request, "model") == modelOfPart(agent)) {
            requests.push_back(toText(request));
        }
    }
    return requests;
}

void Office::awaitIdle(const std::string& agent) const {
    if (!eventually([&] { return json({"agent", "show", agent}).at("status") == "idle"; })) {
        throw std::runtime_error(agent + " does not become idle.");
    }
}

Script mailing(std::string_view to, std::string_view text) {
    return Script::calling("send_message", {{"to", to}, {"text", text}});
}

} // namespace bazilion::testing
