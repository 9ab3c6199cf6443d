#include "core/text/strings.h"
#include "service/providers/wire/dialect.h"
#include "service/providers/wire/tool_schema.h"

#include <algorithm>

// Anthropic's Messages API.
namespace bazilion::anthropic {
namespace {

/// Null for what the API refuses: blank text, and reasoning that it has not signed.
struct BlockWriter {
    Json operator()(const TextPart& part) const {
        return trimmed(part.text).empty() ? Json() : Json{{"type", "text"}, {"text", part.text}};
    }

    Json operator()(const ThinkingPart& part) const {
        if (part.signature.empty()) {
            return {};
        }
        return part.redacted ? Json{{"type", "redacted_thinking"}, {"data", part.signature}}
                             : Json{{"type", "thinking"}, {"thinking", part.text}, {"signature", part.signature}};
    }

    Json operator()(const ImagePart& part) const {
        return {{"type", "image"},
                {"source", {{"type", "base64"}, {"media_type", part.mimeType}, {"data", part.base64}}}};
    }

    Json operator()(const ToolCall& call) const {
        return {{"type", "tool_use"}, {"id", call.id}, {"name", call.name}, {"input", call.arguments}};
    }
};

Json contentOf(const Message& message) {
    Json content = Json::array();
    for (const auto& part : message.parts) {
        if (auto block = std::visit(BlockWriter{}, part); !block.is_null()) {
            content.push_back(std::move(block));
        }
    }
    if (content.empty()) {
        content.push_back(BlockWriter{}(TextPart{"(empty)"}));
    }
    return content;
}

class Writer : public RequestWriter {
public:
    using RequestWriter::RequestWriter;

private:
    const char* listName() const override { return "messages"; }

    Json head(const ModelRequest& request) const override {
        constexpr std::int64_t mostOutput = 32000;
        const auto maxTokens = std::min(model().maxOutput.value_or(mostOutput / 2), mostOutput);
        // At the top, the mark follows the newest message by itself, so no earlier byte has to change.
        const Json cached{{"type", "ephemeral"}};
        Json written{{"model", model().id}, {"stream", true}, {"max_tokens", maxTokens}, {"cache_control", cached}};
        if (!request.systemPrompt.empty()) {
            written["system"].push_back({{"type", "text"}, {"text", request.systemPrompt}, {"cache_control", cached}});
        }
        for (const auto& tool : request.tools) {
            written["tools"].push_back({{"name", tool.name},
                                        {"description", tool.description},
                                        {"input_schema", portableSchema(tool.parameters.json())}});
        }
        const auto level = levelFor(request.reasoning);
        if (level == Reasoning::Off) {
            written["thinking"]["type"] = "disabled";
        } else if (level && model().reasonsByLevel == true) {
            written["thinking"] = {{"type", "adaptive"}, {"display", "summarized"}};
            written["output_config"]["effort"] = nameOf(std::max(*level, Reasoning::Low));
        } else if (level) {
            written["thinking"] = {{"type", "enabled"},
                                   {"budget_tokens", std::min(thinkingBudgetOf(*level), maxTokens * 3 / 4)}};
        }
        return written;
    }

    std::vector<Json> reply(const Message& message) const override {
        return std::vector<Json>(1, {{"role", "assistant"}, {"content", contentOf(message)}});
    }

    std::vector<Json> prompts(std::span<const MessagePtr> messages) const override {
        Json content = Json::array();
        for (const auto& message : messages) {
            const auto blocks = contentOf(*message);
            if (message->role == Role::ToolResult) {
                content.push_back({{"type", "tool_result"},
                                   {"tool_use_id", message->callId},
                                   {"is_error", message->isError},
                                   {"content", blocks}});
            } else {
                content.insert(content.end(), blocks.begin(), blocks.end());
            }
        }
        return std::vector<Json>(messages.empty() ? 0 : 1, {{"role", "user"}, {"content", content}});
    }
};

class Reader : public ReplyReader {
public:
    using ReplyReader::ReplyReader;

    void take(const Json& event) override {
        const auto& type = stringAt(event, "type");
        const Json& delta = memberOf(event, "delta");
        if (type == "message_start") {
            takeUsage(memberOf(memberOf(event, "message"), "usage"));
        } else if (type == "content_block_start") {
            startBlock(integerAt(event, "index"), memberOf(event, "content_block"));
        } else if (const auto part = m_parts.find(integerAt(event, "index"));
                   type == "content_block_delta" && part != m_parts.end()) {
            fill(part->second, delta);
        } else if (type == "message_delta") {
            takeUsage(memberOf(event, "usage"));
            if (const auto& reason = stringAt(delta, "stop_reason"); !reason.empty()) {
                end(endingOf(reason), reason);
            }
        }
    }

private:
    static Ending endingOf(std::string_view reason) {
        if (reason == "max_tokens" || reason == "model_context_window_exceeded") {
            return Ending::Length;
        }
        return reason == "refusal" ? Ending::Filtered : Ending::Done;
    }

    /// Counts are running totals, and an event may leave any out.
    void takeUsage(const Json& told) {
        const auto raised = [&](std::int64_t count, std::string_view name) {
            return std::max(count, integerAt(told, name));
        };
        auto& usage = reply().usage;
        const auto input = usageOf(raised(usage.input, "input_tokens"), 0, 0).input;
        usage = usageOf(0, raised(usage.output, "output_tokens"), raised(usage.cacheRead, "cache_read_input_tokens"),
                        raised(usage.cacheWrite, "cache_creation_input_tokens"));
        usage.input = input;
    }

    void startBlock(std::int64_t index, const Json& block) {
        const auto& type = stringAt(block, "type");
        if (type == "text") {
            m_parts[index] = start(TextPart{});
        } else if (type == "thinking" || type == "redacted_thinking") {
            m_parts[index] = start(ThinkingPart{.redacted = type != "thinking"});
        } else if (type == "tool_use") {
            m_parts[index] = start(ToolCall{stringAt(block, "id"), stringAt(block, "name")});
        } else {
            return;
        }
        fill(m_parts[index], block);
    }

    void fill(std::size_t part, const Json& from) {
        for (const auto* name : {"text", "thinking", "partial_json"}) {
            lengthen(part, stringAt(from, name));
        }
        for (const auto* name : {"signature", "data"}) {
            sign(part, stringAt(from, name));
        }
        // Compatible servers may send the arguments at once.
        if (const Json& input = memberOf(from, "input"); !input.empty()) {
            lengthen(part, toText(input));
        }
    }

    std::map<std::int64_t, std::size_t> m_parts;
};

std::vector<std::string> headersFor(const std::string& key) {
    std::vector<std::string> headers{"anthropic-version: 2023-06-01"};
    if (!key.empty()) {
        headers.push_back("x-api-key: " + key);
    }
    return headers;
}

void addAbilities(ModelInfo& model, const Json& abilities) {
    const auto has = [](const Json& group, std::string_view name) {
        return flagAt(memberOf(group, name), "supported");
    };
    const Json& types = memberOf(memberOf(abilities, "thinking"), "types");
    model.seesImages = has(abilities, "image_input");
    model.reasonsByLevel = has(types, "adaptive");
    // The list does not say whether such a model can stop thinking, so that is left to the catalogue.
    if (has(types, "adaptive") && !has(types, "enabled")) {
        return;
    }
    auto& levels = model.reasoningLevels.emplace();
    for (const auto level :
         {Reasoning::Off, Reasoning::Minimal, Reasoning::Low, Reasoning::Medium, Reasoning::High, Reasoning::Xhigh}) {
        const bool takesLevel = level == Reasoning::Off || has(memberOf(abilities, "effort"), nameOf(level));
        if (has(types, "adaptive") ? takesLevel : has(types, "enabled")) {
            levels.push_back(level);
        }
    }
}

std::optional<std::vector<ModelInfo>> modelsIn(const Json& body) {
    if (!body.contains("data")) {
        return std::nullopt;
    }
    std::vector<ModelInfo> models;
    for (const Json& model : arrayAt(body, "data")) {
        models.push_back({.id = stringAt(model, "id"),
                          .contextWindow = countAt(model, "max_input_tokens"),
                          .maxOutput = countAt(model, "max_tokens")});
        if (const Json& abilities = memberOf(model, "capabilities"); abilities.is_object()) {
            addAbilities(models.back(), abilities);
        }
    }
    return models;
}

} // namespace

const Dialect& dialect() {
    static const Dialect ours{.transcriptName = "anthropic-messages",
                              .suffixes = {"/v1/messages", "/v1"},
                              .headers = headersFor,
                              .streamPath = [](const std::string& /*model*/) { return std::string("/v1/messages"); },
                              .writer = makeWriterOf<Writer>,
                              .reader = makeReaderOf<Reader>,
                              .modelsPath = "/v1/models?limit=1000",
                              .models = modelsIn};
    return ours;
}

} // namespace bazilion::anthropic
