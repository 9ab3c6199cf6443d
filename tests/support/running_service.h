#pragma once

#include "core/client/client.h"
#include "core/protocol/chat.h"
#include "tests/support/scratch.h"
#include "tests/support/scripted_model.h"
#include "tests/support/testing.h"

#include <QProcess>

namespace bazilion::testing {

/// This process's environment for a program under test: the given home, and no way to the user's keyring, Docker,
/// model servers or login.
QProcessEnvironment environmentFor(const std::filesystem::path& home);

/// The real `baziliond` on a scratch home, with a connected client that records every event.
/// Its functions throw when something that a test takes for granted fails.
class RunningService {
public:
    /// Nothing runs until `start`.
    RunningService();
    ~RunningService();

    void start();
    /// SIGTERM; returns the exit code.
    int stop();
    /// SIGKILL.
    void kill();
    std::int64_t pid() const { return m_process.processId(); }

    template <class Params, class Reply>
    Reply call(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        return must(client.await(method, params));
    }

    /// What `errorOf` makes of the reply.
    template <class Params, class Reply>
    std::string refusal(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        return errorOf(client.await(method, params));
    }

    /// The payloads of every event of this type so far.
    template <class Payload>
    std::vector<Payload> seen(const Event<Payload>& event) const {
        std::vector<Payload> payloads;
        for (const auto& [type, data] : events) {
            if (type == event.name) {
                payloads.push_back(must(fromJson<Payload>(data)));
            }
        }
        return payloads;
    }

    Scratch scratch;
    std::filesystem::path home;
    QProcessEnvironment environment;
    /// Sent after each start.
    SubscribeParams subscription;
    Client client;
    std::vector<std::pair<std::string, Json>> events;

private:
    QProcess m_process;
};

/// Stops the service and starts it with these variables added.
void restartWith(RunningService& service, const std::vector<std::pair<QString, QString>>& variables);

/// A chat as lines such as "user: hi", "tool bash done" and "notice failed".
std::vector<std::string> outlineOf(const std::vector<ChatBlock>& blocks);

/// A running service in which the Agent "coder" of the Team "demo" works on `project` with the model "fake:m".
class ChatFixture {
public:
    ChatFixture();

    Input send(std::string text);
    TurnEnd awaitEnd(const Input& input);
    TurnEnd chat(std::string text) { return awaitEnd(send(std::move(text))); }
    /// Waits for a chat event whose block satisfies `matches`.
    ChatBlock awaitBlock(const std::function<bool(const ChatBlock&)>& matches);
    /// Has the model call one tool and then answer; returns the tool's block.
    ChatBlock runTool(std::string_view tool, const Json& arguments);

    std::vector<ChatBlock> blocks();
    std::vector<std::string> outline() { return outlineOf(blocks()); }
    std::filesystem::path transcriptPath();

    ScriptedModel model;
    RunningService service;
    std::filesystem::path project;
    Agent agent;
};

} // namespace bazilion::testing
