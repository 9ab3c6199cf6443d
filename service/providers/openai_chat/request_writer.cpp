#include "service/providers/openai_chat/request_writer.h"

#include <algorithm>
#include <span>

namespace bazilion::openai_chat {

std::string_view RequestWriter::body(const ModelRequest& request) {
    if (m_written.empty() || std::ranges::mismatch(m_written, request.messages).in1 != m_written.end()) {
        begin(request);
    }
    m_body.resize(m_openLength);
    for (const auto& message : std::span(request.messages).subspan(m_written.size())) {
        add(*message);
        m_written.push_back(message);
    }
    addPendingImages();
    m_openLength = m_body.size();
    return m_body += "]}";
}

void RequestWriter::leaveOutImages() {
    m_leavesOutImages = true;
    m_written.clear();
}

void RequestWriter::begin(const ModelRequest& request) {
    Json head{{"model", m_source.model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
    if (request.reasoning != Reasoning::Off) {
        head["reasoning_effort"] = nameOf(request.reasoning);
    }
    for (const auto& tool : request.tools) {
        head["tools"].push_back(
            {{"type", "function"},
             {"function", {{"name", tool.name}, {"description", tool.description}, {"parameters", tool.parameters}}}});
    }
    m_body = toText(head);
    m_body.pop_back();
    m_body += R"(,"messages":[)" + toText({{"role", "system"}, {"content", request.systemPrompt}});
    m_openLength = m_body.size();
    m_written.clear();
    m_sentImages = false;
}

void RequestWriter::add(const Message& message) {
    if (message.role != Role::ToolResult) {
        addPendingImages();
    }
    auto text = message.text();
    for (const auto* image : message.all<ImagePart>()) {
        if (m_leavesOutImages) {
            text += "\n[The image is left out: this model cannot see images.]";
        } else {
            const auto url = fmt::format("data:{};base64,{}", image->mimeType, image->base64);
            m_pendingImages.push_back({{"type", "image_url"}, {"image_url", {{"url", url}}}});
        }
    }
    m_body += ',';
    switch (message.role) {
    case Role::User: m_body += toText({{"role", "user"}, {"content", std::move(text)}}); break;
    case Role::Assistant: m_body += toText(assistantMessage(message)); break;
    case Role::ToolResult:
        m_body += toText({{"role", "tool"}, {"tool_call_id", message.callId}, {"content", std::move(text)}});
        break;
    }
}

/// A tool message cannot hold an image, and nothing may come between the results of one reply.
void RequestWriter::addPendingImages() {
    if (m_pendingImages.empty()) {
        return;
    }
    auto content = std::exchange(m_pendingImages, Json::array());
    content.push_back({{"type", "text"}, {"text", "These images belong to the messages above."}});
    m_body += ',' + toText({{"role", "user"}, {"content", std::move(content)}});
    m_sentImages = true;
}

Json RequestWriter::assistantMessage(const Message& message) const {
    const bool isOurs = message.source == m_source;
    Json written{{"role", "assistant"}, {"content", message.text()}};
    for (const auto* call : message.all<ToolCall>()) {
        Json item{{"id", call->id},
                  {"type", "function"},
                  {"function", {{"name", call->name}, {"arguments", toText(call->arguments)}}}};
        if (isOurs && !call->signature.empty()) {
            item["extra_content"]["google"]["thought_signature"] = call->signature;
        }
        written["tool_calls"].push_back(std::move(item));
    }
    // DeepSeek rejects the follow-up to a tool call unless its reasoning comes back in the field that it came in.
    for (const auto* thinking : message.all<ThinkingPart>()) {
        if (const auto& name = thinking->signature; isOurs && (name == "reasoning_content" || name == "reasoning")) {
            written[name] = stringAt(written, name) + thinking->text;
        }
    }
    return written;
}

} // namespace bazilion::openai_chat
