#pragma once

#include "service/engine/model.h"

namespace bazilion::openai_chat {

/// Writes the bodies of one turn's requests. Each step sends the whole history again, so the text of the messages
/// that it has already written is kept.
class RequestWriter {
public:
    explicit RequestWriter(ReplySource source) : m_source(std::move(source)) {}

    /// Valid until the next call.
    std::string_view body(const ModelRequest& request);

    bool sentImages() const { return m_sentImages; }
    /// For a model without vision: from now on a note stands in for each image.
    void leaveOutImages();

private:
    void begin(const ModelRequest& request);
    void add(const Message& message);
    void addPendingImages();
    Json assistantMessage(const Message& message) const;

    ReplySource m_source;
    std::string m_body;
    std::size_t m_openLength = 0; ///< Of the body before the brackets that close it.
    std::vector<MessagePtr> m_written;
    Json m_pendingImages = Json::array();
    bool m_sentImages = false;
    bool m_leavesOutImages = false;
};

} // namespace bazilion::openai_chat
