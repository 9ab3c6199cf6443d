#pragma once

#include "service/providers/endpoint.h"
#include "service/providers/openai_chat/request_writer.h"

namespace bazilion::openai_chat {

/// OpenAI's Chat Completions API, which most servers imitate.
class ChatModel : public Model {
public:
    ChatModel(Endpoint endpoint, std::string model, HttpClient& http, const Clock& clock);

    std::expected<void, ModelFailure> stream(const ModelRequest& request, Message& reply,
                                             const std::function<void()>& grew, std::stop_token stop) override;

private:
    std::expected<void, ModelFailure> exchange(std::string_view body, Message& reply, const std::function<void()>& grew,
                                               std::stop_token stop);

    Endpoint m_endpoint;
    ReplySource m_source;
    RequestWriter m_writer;
    HttpClient& m_http;
    const Clock& m_clock;
    bool m_wasReached = false;
};

Result<std::vector<ModelInfo>> listModels(const Endpoint& endpoint, HttpClient& http, std::stop_token stop);

} // namespace bazilion::openai_chat
