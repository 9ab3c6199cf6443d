#include "tests/support/scripted_model.h"

#include "tests/support/loopback_server.h"

#include <atomic>

namespace bazilion::testing {
namespace {

std::string chunkEvent(const Json& delta, const Json& finishReason) {
    const Json chunk{{"id", "chatcmpl-1"},
                     {"object", "chat.completion.chunk"},
                     {"model", "m"},
                     {"choices", {{{"index", 0}, {"delta", delta}, {"finish_reason", finishReason}}}}};
    return "data: " + toText(chunk) + "\n\n";
}

} // namespace

Script Script::refusal(int status, std::string body) {
    Script script;
    script.m_status = status;
    return script.raw(std::move(body));
}

Script& Script::header(std::string name, std::string value) {
    m_headers.emplace_back(std::move(name), std::move(value));
    return *this;
}

Script& Script::raw(std::string bytes) {
    m_steps.push_back({.bytes = std::move(bytes)});
    return *this;
}

Script& Script::event(const Json& data) {
    return raw("data: " + toText(data) + "\n\n");
}

Script& Script::delta(const Json& delta) {
    return raw(chunkEvent(delta, nullptr));
}

Script& Script::text(std::string_view text) {
    return delta({{"content", text}});
}

Script& Script::reasoning(std::string_view text) {
    return delta({{"reasoning_content", text}});
}

Script& Script::call(std::string_view tool, const Json& arguments) {
    static std::atomic<int> lastId = 0;
    const Json function{{"name", tool}, {"arguments", arguments.is_null() ? "{}" : toText(arguments)}};
    const auto id = fmt::format("call_{}", ++lastId);
    return delta({{"tool_calls", {{{"index", m_calls++}, {"id", id}, {"type", "function"}, {"function", function}}}}});
}

Script& Script::hold(std::string name) {
    m_steps.push_back({.holdName = std::move(name)});
    return *this;
}

Script& Script::finish(std::string_view reason) {
    if (reason.empty()) {
        reason = m_calls > 0 ? "tool_calls" : "stop";
    }
    raw(chunkEvent(Json::object(), reason));
    // In one step, so in one write.
    auto& bytes = m_steps.back().bytes;
    if (m_promptTokens > 0) {
        const Json usage{{"prompt_tokens", m_promptTokens}, {"completion_tokens", 10}};
        bytes += "data: " + toText({{"choices", Json::array()}, {"usage", usage}}) + "\n\n";
    }
    bytes += "data: [DONE]\n\n";
    return *this;
}

Script& Script::counting(std::int64_t promptTokens) {
    m_promptTokens = promptTokens;
    return *this;
}

Script& Script::drop() {
    m_drops = true;
    return *this;
}

Script& Script::byteByByte() {
    m_byteByByte = true;
    return *this;
}

ScriptedModel::ScriptedModel() : m_server(std::make_unique<LoopbackServer>()) {
    m_server->Get("/v1/models", [this](const httplib::Request& request, httplib::Response& response) {
        if (admit(request, response)) {
            response.set_content(R"({"object":"list","data":[{"id":"m","max_model_len":2097152}]})",
                                 "application/json");
        }
    });
    m_server->Post("/v1/(chat/completions|responses|messages)|/v1beta/models/m:streamGenerateContent",
                   [this](const httplib::Request& request, httplib::Response& response) {
                       if (admit(request, response)) {
                           play(nextScript(request.body), response);
                       }
                   });
    m_server->begin();
}

ScriptedModel::~ScriptedModel() {
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
}

std::string ScriptedModel::url() const {
    return m_server->url() + "/v1";
}

ScriptedModel& ScriptedModel::then(Script script) {
    const std::lock_guard lock(m_mutex);
    m_scripts.push_back(std::move(script));
    return *this;
}

void ScriptedModel::otherwise(std::function<Script(const std::string&)> responder) {
    const std::lock_guard lock(m_mutex);
    m_responder = std::move(responder);
}

void ScriptedModel::release(const std::string& name) {
    const std::lock_guard lock(m_mutex);
    m_released.insert(name);
    m_changed.notify_all();
}

void ScriptedModel::requireKey(std::string key) {
    const std::lock_guard lock(m_mutex);
    m_key = std::move(key);
}

void ScriptedModel::stopRecording() {
    const std::lock_guard lock(m_mutex);
    m_recording = false;
}

std::size_t ScriptedModel::requestCount() const {
    const std::lock_guard lock(m_mutex);
    return m_requests.size();
}

std::string ScriptedModel::requestBytes(int index) const {
    const std::lock_guard lock(m_mutex);
    return m_requests.at(static_cast<std::size_t>(index < 0 ? std::ssize(m_requests) + index : index));
}

bool ScriptedModel::admit(const httplib::Request& request, httplib::Response& response) {
    const std::lock_guard lock(m_mutex);
    if (m_key.empty() || request.get_header_value("Authorization") == "Bearer " + m_key) {
        return true;
    }
    response.status = 401;
    const auto message = "Incorrect API key provided: " + request.get_header_value("Authorization");
    response.set_content(toText({{"error", {{"message", message}}}}), "application/json");
    return false;
}

Script ScriptedModel::nextScript(const std::string& body) {
    std::unique_lock lock(m_mutex);
    m_requests.push_back(m_recording ? body : "null");
    if (!m_scripts.empty()) {
        auto script = std::move(m_scripts.front());
        m_scripts.pop_front();
        return script;
    }
    const auto responder = m_responder;
    lock.unlock();
    return responder ? responder(body) : Script::refusal(400, R"({"error":{"message":"the script has run out"}})");
}

void ScriptedModel::play(Script script, httplib::Response& response) {
    response.status = script.m_status;
    for (const auto& [name, value] : script.m_headers) {
        response.set_header(name, value);
    }
    const auto* type = script.m_status == 200 ? "text/event-stream" : "application/json";
    response.set_chunked_content_provider(
        type, [this, script = std::move(script)](std::size_t /*offset*/, httplib::DataSink& sink) {
            for (const auto& step : script.m_steps) {
                if (!step.holdName.empty() && !awaitRelease(step.holdName)) {
                    return false;
                }
                const auto stride = script.m_byteByByte ? 1 : step.bytes.size();
                for (std::size_t sent = 0; sent < step.bytes.size(); sent += stride) {
                    sink.write(step.bytes.data() + sent, stride);
                }
            }
            if (!script.m_drops) {
                sink.done();
            }
            return !script.m_drops;
        });
}

bool ScriptedModel::awaitRelease(const std::string& name) {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_closing || m_released.contains(name); });
    return !m_closing;
}

} // namespace bazilion::testing
