#include "tests/service/team_testing.h"

namespace bazilion::testing {
namespace {

std::string endpointNamed(const std::string& name) {
    return name == "user" || name == "outside" ? name : "agent:" + name;
}

} // namespace

TeamFixture::TeamFixture(Wakes wakes) {
    model.otherwise([this](const std::string& body) { return nextScript(body); });
    service.start();
    service.call(rpc::providerAdd, {.name = "fake", .url = model.url()});
    service.subscription.chats.push_back(
        service.call(rpc::setup, {.model = "fake:m", .team = "t", .agentName = "a"}).id);
    spawn("b");
    spawn("c");
    if (wakes == Wakes::Run) {
        service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
    }
}

Agent TeamFixture::spawn(const std::string& name, const std::string& team, Placement placement) {
    auto spawned =
        service.call(rpc::agentSpawn, {.profile = "default", .team = team, .name = name, .placement = placement});
    service.subscription.chats.push_back(spawned.id);
    service.call(rpc::subscribe, service.subscription);
    return spawned;
}

Policy TeamFixture::setEdge(const std::string& source, const std::string& target, EdgeSetting posture,
                            const std::string& team) {
    return service.call(rpc::policySetEdge, {team, endpointNamed(source), endpointNamed(target), posture});
}

Decision TeamFixture::evaluate(const std::string& source, const std::string& target) {
    return service.call(rpc::policyEvaluate, {"t", endpointNamed(source), endpointNamed(target)});
}

Lines TeamFixture::edges(const std::string& team) {
    const auto policy = service.call(rpc::policyGet, {team});
    const auto named = [&](const Node& node) {
        const auto member = std::ranges::find(policy.members, node.id, &PolicyMember::id);
        return node.id ? member->name : std::string(nameOf(node.kind));
    };
    Lines lines;
    std::ranges::transform(policy.edges, std::back_inserter(lines), [&](const Edge& edge) {
        return fmt::format("{}>{} {}", named(edge.source()), named(edge.target()), nameOf(edge.posture));
    });
    std::ranges::sort(lines);
    return lines;
}

TeamFixture& TeamFixture::then(const std::string& name, Script script) {
    return then(name, [script = std::move(script)](const Json&) { return script; });
}

TeamFixture& TeamFixture::then(const std::string& name, Step step) {
    const std::lock_guard lock(m_mutex);
    m_steps[name].push_back(std::move(step));
    return *this;
}

void TeamFixture::always(const std::string& name, Step step) {
    const std::lock_guard lock(m_mutex);
    m_fallbacks[name] = std::move(step);
}

std::vector<Json> TeamFixture::requestsOf(const std::string& name) {
    const std::lock_guard lock(m_mutex);
    return m_requests[name];
}

std::string TeamFixture::heard(const std::string& name, int request) {
    return conversationIn(requestsOf(name).at(request)).back();
}

Script TeamFixture::nextScript(const std::string& body) {
    const auto request = must(parseJson(body));
    const auto& prompt = stringAt(request["messages"][0], "content");
    const auto start = std::string_view("You are ").size();
    const auto name = prompt.substr(start, prompt.find(',') - start);
    const std::lock_guard lock(m_mutex);
    m_requests[name].push_back(request);
    auto& steps = m_steps[name];
    if (steps.empty()) {
        return m_fallbacks[name] ? m_fallbacks[name](request) : Script::answer(name + " is done");
    }
    auto script = steps.front()(request);
    steps.pop_front();
    return script;
}

void TeamFixture::settle() {
    // Two reads are not one moment, so nothing may have happened between them.
    const auto isQuiet = [&] {
        const auto before = service.events.size();
        for (const auto& each : service.call(rpc::agentList).items) {
            const auto queue = service.call(rpc::queueList, {each.id}).items;
            const bool willStart =
                each.status != AgentStatus::Paused && std::ranges::count(queue, InputState::Waiting, &Input::state) > 0;
            if (each.workingConversationId || willStart) {
                return false;
            }
        }
        return service.events.size() == before;
    };
    if (!eventually(isQuiet)) {
        throw std::runtime_error("The Team did not come to rest: " + toText(toJson(service.call(rpc::agentList))));
    }
}

Lines TeamFixture::inbox(const std::string& name) {
    Lines lines;
    for (const auto& each : service.call(rpc::inboxList, {name}).items) {
        lines.insert(lines.begin(), each.from + ": " + each.text);
    }
    return lines;
}

Lines TeamFixture::chat(const std::string& name, std::optional<std::string> conversation) {
    return outlineOf(service.call(rpc::chatHistory, {name, std::move(conversation)}).blocks);
}

Lines TeamFixture::attentionKinds() {
    Lines kinds;
    for (const auto& item : service.call(rpc::attentionList).items) {
        kinds.emplace_back(nameOf(item.kind));
    }
    return kinds;
}

std::string TeamFixture::eventText() const {
    std::string text;
    for (const auto& [type, data] : service.events) {
        text += toText(data);
    }
    return text;
}

Script mailing(const std::string& to, const std::string& text) {
    return Script::calling("send_message", {{"to", to}, {"text", text}});
}

TeamFixture::Step waiting(std::int64_t timeoutMs) {
    return [timeoutMs](const Json& request) {
        return Script::calling("wait_for_reply",
                               {{"message_id", idAfter(request, "message_id: ")}, {"timeout_ms", timeoutMs}});
    };
}

std::string idAfter(const Json& request, std::string_view label) {
    constexpr std::size_t uuidLength = 36;
    const auto text = conversationIn(request).back();
    const auto found = text.find(label);
    return found == std::string::npos ? "none" : text.substr(found + label.size(), uuidLength);
}

} // namespace bazilion::testing
