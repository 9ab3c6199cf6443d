#pragma once

#include "core/base/json.h"

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

namespace httplib {

struct Request;
struct Response;
} // namespace httplib

namespace bazilion::testing {

class LoopbackServer;

/// One answer of the scripted model, built in the order in which it is sent:
/// `Script().reasoning("hm").hold("a").text("Hi").call("ls", {}).finish()`.
class Script {
public:
    static Script answer(std::string_view text) { return Script().text(text).finish(); }
    static Script calling(std::string_view tool, const Json& arguments) {
        return Script().call(tool, arguments).finish();
    }
    /// What the test of a provider asks for.
    static Script passingTheTest() { return calling("report", {{"word", "ready"}}); }
    /// A plain HTTP reply in place of a stream.
    static Script refusal(int status, std::string body);

    Script& header(std::string name, std::string value);
    Script& raw(std::string bytes);
    /// One server-sent event, for the APIs that have no builder here.
    Script& event(const Json& data);
    Script& delta(const Json& delta);
    Script& text(std::string_view text);
    Script& reasoning(std::string_view text);
    Script& call(std::string_view tool, const Json& arguments);
    /// Sends nothing more until the test calls `release` with this name.
    Script& hold(std::string name);
    /// The finish chunk, usage and `[DONE]`. The reason defaults to `tool_calls` or `stop`.
    Script& finish(std::string_view reason = {});
    /// What `finish` reports of the prompt, in place of 100 tokens. With 0 it reports no usage.
    Script& counting(std::int64_t promptTokens);
    /// Closes the connection in the middle of the body.
    Script& drop();
    Script& byteByByte();

private:
    friend class ScriptedModel;

    struct Step {
        std::string bytes;
        std::string holdName;
    };

    int m_status = 200;
    std::vector<std::pair<std::string, std::string>> m_headers;
    std::vector<Step> m_steps;
    int m_calls = 0;
    std::int64_t m_promptTokens = 100;
    bool m_drops = false;
    bool m_byteByByte = false;
};

/// An OpenAI-compatible server on a free loopback port, on threads of its own. It lists one model, "m", whose window
/// no test fills by accident. It plays its scripts on the routes of the other three APIs too.
class ScriptedModel {
public:
    ScriptedModel();
    ~ScriptedModel();

    /// With `/v1`.
    std::string url() const;

    /// Answers are used once each, in order. With none left, a request gets a 400.
    ScriptedModel& then(Script script);
    /// Answers when none is queued. It gets the raw body, and runs on a server thread.
    void otherwise(std::function<Script(const std::string& body)> responder);
    void release(const std::string& name);
    /// Every route then answers 401 to any other key.
    void requireKey(std::string key);
    /// For benchmarks, whose requests would fill the memory.
    void stopRecording();

    std::size_t requestCount() const;
    /// The body of a chat request; a negative index counts from the end.
    Json request(int index) const { return Json::parse(requestBytes(index)); }
    std::string requestBytes(int index) const;

private:
    bool admit(const httplib::Request& request, httplib::Response& response);
    Script nextScript(const std::string& body);
    void play(Script script, httplib::Response& response);
    bool awaitRelease(const std::string& name);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Script> m_scripts;
    std::function<Script(const std::string&)> m_responder;
    std::set<std::string> m_released;
    std::vector<std::string> m_requests;
    std::string m_key;
    bool m_recording = true;
    bool m_closing = false;
    std::unique_ptr<LoopbackServer> m_server;
};

} // namespace bazilion::testing
