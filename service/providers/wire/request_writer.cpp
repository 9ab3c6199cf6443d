#include "service/providers/wire/request_writer.h"

#include "service/providers/failures.h"

#include <algorithm>

namespace bazilion {

std::string_view RequestWriter::body(const ModelRequest& request) {
    if (std::exchange(m_toolsRevision, request.toolsRevision) != request.toolsRevision || m_written.empty() ||
        std::ranges::mismatch(m_written, request.messages).in1 != m_written.end()) {
        begin(request);
    }
    m_body.resize(m_openLength);
    std::vector<MessagePtr> waiting;
    for (const auto& message : std::span(request.messages).subspan(m_written.size())) {
        if (message->role == Role::Assistant) {
            add(prompts(std::exchange(waiting, {})));
            add(reply(*fitted(message)));
        } else {
            waiting.push_back(fitted(message));
        }
        m_written.push_back(message);
    }
    add(prompts(waiting));
    m_openLength = m_body.size();
    return m_body += "]}";
}

bool RequestWriter::concede(std::string_view refusal) {
    if (m_sentImages && mentionsAny(refusal, {"image", " vision", "multimodal"})) {
        m_leavesOutImages = true;
    } else if (m_sentReasoning && mentionsAny(refusal, {"signature", "encrypted"})) {
        m_leavesOutReasoning = true;
    } else if (!concedeToServer(refusal)) {
        return false;
    }
    m_written.clear();
    return true;
}

std::optional<Reasoning> RequestWriter::levelFor(Reasoning wanted) const {
    if (!m_model.reasoningLevels) {
        return wanted == Reasoning::Off ? std::nullopt : std::optional(wanted);
    }
    const auto& levels = *m_model.reasoningLevels;
    if (levels.empty()) {
        return std::nullopt;
    }
    const auto enough = std::ranges::lower_bound(levels, wanted);
    return enough != levels.end() ? *enough : levels.back();
}

void RequestWriter::begin(const ModelRequest& request) {
    auto written = head(request);
    const Json leading = arrayAt(written, listName());
    written.erase(listName());
    m_body = toText(written);
    m_body.pop_back();
    m_body += fmt::format(R"({}"{}":[)", written.empty() ? "" : ",", listName());
    add({leading.begin(), leading.end()});
    m_openLength = m_body.size();
    m_written.clear();
    m_renamedCalls = 0;
    m_sentImages = m_sentReasoning = false;
}

void RequestWriter::add(const std::vector<Json>& items) {
    for (const Json& item : items) {
        m_body += m_body.ends_with('[') ? "" : ",";
        m_body += toText(item);
    }
}

MessagePtr RequestWriter::fitted(const MessagePtr& message) {
    const bool isReply = message->role == Role::Assistant;
    const bool isForeign = isReply && (message->source != m_source || m_leavesOutReasoning);
    const bool isRenamed = message->role == Role::ToolResult && !m_newIds.empty();
    const bool hasImages = !message->all<ImagePart>().empty();
    m_sentImages = m_sentImages || (hasImages && !m_leavesOutImages);
    m_sentReasoning = m_sentReasoning || (isReply && !isForeign);
    if (!isForeign && !isRenamed && !(hasImages && m_leavesOutImages)) {
        return message;
    }
    auto copy = std::make_shared<Message>(*message);
    if (isForeign) {
        makeForeign(*copy);
    } else if (isRenamed) {
        copy->callId = std::move(m_newIds.front());
        m_newIds.pop_front();
    }
    for (auto& part : copy->parts) {
        if (m_leavesOutImages && std::holds_alternative<ImagePart>(part)) {
            part = TextPart{"\n[The image is left out: this model cannot see images.]"};
        }
    }
    return copy;
}

void RequestWriter::makeForeign(Message& message) {
    message.source = {};
    std::erase_if(message.parts, [](const Part& part) { return std::holds_alternative<ThinkingPart>(part); });
    for (auto& part : message.parts) {
        if (auto* text = std::get_if<TextPart>(&part)) {
            text->signature.clear();
        } else if (auto* call = std::get_if<ToolCall>(&part)) {
            // Mistral takes nine letters or digits alone, and Anthropic no id twice in a conversation.
            call->id = m_newIds.emplace_back(fmt::format("call{:05}", ++m_renamedCalls));
            call->signature.clear();
        }
    }
}

std::string dataUrlOf(const ImagePart& image) {
    return fmt::format("data:{};base64,{}", image.mimeType, image.base64);
}

std::int64_t thinkingBudgetOf(Reasoning level) {
    return std::array{0, 1024, 2048, 8192, 16384, 24576}.at(static_cast<std::size_t>(level));
}

} // namespace bazilion
