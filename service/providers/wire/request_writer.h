#pragma once

#include "service/providers/endpoint.h"

#include <deque>
#include <span>

namespace bazilion {

/// Writes the bodies of one turn's requests. The messages come last in a body, and each step sends them all again, so
/// the text of those that it has written is kept.
///
/// An API's writer gets messages that are fit for its model: another model's reasoning and signatures are gone, and
/// its calls have new ids that every API allows.
class RequestWriter {
public:
    RequestWriter(ReplySource source, ModelInfo model)
        : m_source(std::move(source)), m_model(std::move(model)), m_leavesOutImages(m_model.seesImages == false) {}
    virtual ~RequestWriter() = default;

    const ReplySource& source() const { return m_source; }

    /// Valid until the next call.
    std::string_view body(const ModelRequest& request);

    /// From now on leaves out the images or the earlier reasoning that a refusal blames, which would else fail every
    /// later turn. False when it blames neither.
    bool concede(std::string_view refusal);

protected:
    /// The body with an empty list, or one of leading items, under `listName`.
    virtual Json head(const ModelRequest& request) const = 0;
    virtual const char* listName() const = 0;
    /// As `concede`, for the quirks of one server.
    virtual bool concedeToServer(std::string_view /*refusal*/) { return false; }

    // Each returns the items to add to that list.
    virtual std::vector<Json> reply(const Message& message) const = 0;
    /// All between two replies: tool results, then a message of the user's.
    virtual std::vector<Json> prompts(std::span<const MessagePtr> messages) const = 0;

    const ModelInfo& model() const { return m_model; }

    /// The nearest level that the model takes. Nothing where the request should not speak of reasoning.
    std::optional<Reasoning> levelFor(Reasoning wanted) const;

private:
    void begin(const ModelRequest& request);
    void add(const std::vector<Json>& items);
    MessagePtr fitted(const MessagePtr& message);
    void makeForeign(Message& message);

    ReplySource m_source;
    ModelInfo m_model;
    std::string m_body;
    std::size_t m_openLength = 0; ///< Of the body before the brackets that close it.
    std::vector<MessagePtr> m_written;
    std::deque<std::string> m_newIds; ///< For the results of the last reply, in order.
    int m_renamedCalls = 0;
    int m_toolsRevision = 0;
    bool m_sentImages = false;
    bool m_sentReasoning = false;
    bool m_leavesOutImages;
    bool m_leavesOutReasoning = false;
};

std::string dataUrlOf(const ImagePart& image);

/// For the APIs that take a number of tokens in place of a level.
std::int64_t thinkingBudgetOf(Reasoning level);

} // namespace bazilion
