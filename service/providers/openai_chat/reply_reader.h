#pragma once

#include "service/engine/message.h"

namespace bazilion::openai_chat {

/// Builds a reply from the chunks of a stream, in each of the dialects that compatible servers speak.
class ReplyReader {
public:
    explicit ReplyReader(Message& reply) : m_reply(reply) {}

    /// Takes a chunk, or the whole answer of a server that does not stream.
    void take(const Json& chunk);
    /// Gives each call its arguments and the reply its stop reason.
    void complete();

    /// Empty until it has come.
    const std::string& finishReason() const { return m_finishReason; }
    /// Of text, reasoning and calls so far.
    std::size_t size() const { return m_size; }

private:
    struct OpenCall {
        std::size_t part;
        Json index;
        std::string arguments;
    };

    void takeDelta(const Json& delta);
    void takeCall(const Json& delta);
    OpenCall* callContinuedBy(const Json& delta);
    ToolCall& callOf(const OpenCall& open) { return std::get<ToolCall>(m_reply.parts[open.part]); }

    template <class Kind>
    void append(Kind addition);

    Message& m_reply;
    std::vector<OpenCall> m_calls;
    std::string m_finishReason;
    std::size_t m_size = 0;
};

} // namespace bazilion::openai_chat
