#pragma once

#include "service/engine/message.h"

#include <map>

namespace bazilion {

/// Builds a reply from the events of a stream. Each API has its own.
class ReplyReader {
public:
    /// `GaveUp` may go better the next time. `Filtered` is the provider's refusal of the content.
    enum class Ending { NotYet, Done, Length, Filtered, GaveUp };

    explicit ReplyReader(Message& reply) : m_reply(reply) {}
    virtual ~ReplyReader() = default;

    /// Takes an event that is no error.
    virtual void take(const Json& event) = 0;

    /// The error that an event reports, else null.
    virtual Json errorIn(const Json& event) const;

    /// Whether this is a reply of the API from a server that ignores `stream`, which `take` understands too.
    virtual bool isWholeReply(const Json& /*body*/) const { return false; }

    /// Gives each call its arguments and the reply its stop reason.
    void complete();

    Ending ending() const { return m_ending; }

    /// The server's own word for its ending.
    const std::string& reason() const { return m_reason; }

    /// Of text, reasoning and calls so far.
    std::size_t size() const { return m_size; }

protected:
    Message& reply() const { return m_reply; }

    /// Called once the stream has ended.
    virtual void addLastParts() {}
    /// For what is kept outside the reply until then.
    void count(std::size_t bytes) { m_size += bytes; }

    /// Returns the index of the new part.
    std::size_t start(Part part);

    /// Lengthens a part's text, or a call's arguments.
    void lengthen(std::size_t part, std::string_view more);

    /// Lengthens the last part if it is of this kind, else starts one.
    template <class Kind>
    void append(Kind addition) {
        if (!m_reply.parts.empty() && std::holds_alternative<Kind>(m_reply.parts.back())) {
            lengthen(m_reply.parts.size() - 1, addition.text);
        } else if (const auto text = std::exchange(addition.text, {}); !text.empty()) {
            lengthen(start(std::move(addition)), text);
        }
    }

    /// Adds to the signature of a part that has one.
    void sign(std::size_t part, std::string_view more);

    std::string& argumentsOf(std::size_t part) { return m_arguments[part]; }

    void end(Ending ending, std::string reason);

private:
    Message& m_reply;
    std::map<std::size_t, std::string> m_arguments;
    Ending m_ending = Ending::NotYet;
    std::string m_reason;
    std::size_t m_size = 0;
};

/// From counts in which `prompt` includes what the cache gave and took.
Usage usageOf(std::int64_t prompt, std::int64_t output, std::int64_t cacheRead, std::int64_t cacheWrite = 0);

} // namespace bazilion
