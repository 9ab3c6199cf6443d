#include "tests/support/scripted_model.h"

#include <httplib.h>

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

/// A thread for each connection, since a held answer keeps its own.
class ThreadPerConnection : public httplib::TaskQueue {
public:
    void enqueue(std::function<void()> task) override { m_threads.emplace_back(std::move(task)); }
    void shutdown() override { m_threads.clear(); }

private:
    std::vector<std::jthread> m_threads;
};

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
    return raw(chunkEvent(Json::object(), reason) +
               R"(data: {"choices":[],"usage":{"prompt_tokens":100,"completion_tokens":10,"total_tokens":110}})"
               "\n\ndata: [DONE]\n\n");
}

Script& Script::drop() {
    m_drops = true;
    return *this;
}

Script& Script::byteByByte() {
    m_byteByByte = true;
    return *this;
}

ScriptedModel::ScriptedModel() : m_server(std::make_unique<httplib::Server>()) {
    m_server->new_task_queue = [] { return new ThreadPerConnection; };
    m_server->set_tcp_nodelay(true);
    m_server->set_keep_alive_max_count(100000);
    m_server->set_keep_alive_timeout(1);
    m_server->Get("/v1/models", [this](const httplib::Request& request, httplib::Response& response) {
        if (admit(request, response)) {
            response.set_content(R"({"object":"list","data":[{"id":"m","max_model_len":32768}]})", "application/json");
        }
    });
    m_server->Post("/v1/chat/completions", [this](const httplib::Request& request, httplib::Response& response) {
        if (admit(request, response)) {
            play(nextScript(request.body), response);
        }
    });
    m_port = m_server->bind_to_any_port("127.0.0.1");
    m_thread = std::jthread([this] { m_server->listen_after_bind(); });
    // stop() is ignored until the server runs.
    while (!m_server->is_running()) {
        std::this_thread::yield();
    }
}

ScriptedModel::~ScriptedModel() {
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    m_server->stop();
}

std::string ScriptedModel::url() const {
    return fmt::format("http://127.0.0.1:{}/v1", m_port);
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

Json ScriptedModel::request(int index) const {
    const std::lock_guard lock(m_mutex);
    return Json::parse(m_requests.at(static_cast<std::size_t>(index < 0 ? std::ssize(m_requests) + index : index)));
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
