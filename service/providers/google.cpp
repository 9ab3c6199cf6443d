#include "service/providers/failures.h"
#include "service/providers/wire/dialect.h"
#include "service/providers/wire/tool_schema.h"

#include <QByteArray>

#include <algorithm>

// The generateContent API of Google's Gemini.
namespace bazilion::google {
namespace {

Json signedAs(Json part, const std::string& signature) {
    if (!signature.empty()) {
        part["thoughtSignature"] = signature;
    }
    return part;
}

/// Null for what need not go back: nothing at all, and the summary of a thought.
struct PartWriter {
    Json operator()(const TextPart& part) const {
        return part.text.empty() && part.signature.empty() ? Json() : signedAs({{"text", part.text}}, part.signature);
    }

    Json operator()(const ThinkingPart& part) const {
        return part.signature.empty() ? Json() : signedAs({{"text", part.text}, {"thought", true}}, part.signature);
    }

    Json operator()(const ImagePart& part) const {
        return {{"inlineData", {{"mimeType", part.mimeType}, {"data", part.base64}}}};
    }

    Json operator()(const ToolCall& call) const {
        return signedAs({{"functionCall", {{"id", call.id}, {"name", call.name}, {"args", call.arguments}}}},
                        call.signature);
    }
};

void addPart(Json& parts, const Part& part) {
    if (auto written = std::visit(PartWriter{}, part); !written.is_null()) {
        parts.push_back(std::move(written));
    }
}

class Writer : public RequestWriter {
public:
    using RequestWriter::RequestWriter;

private:
    const char* listName() const override { return "contents"; }

    Json head(const ModelRequest& request) const override {
        Json written = Json::object();
        if (!request.systemPrompt.empty()) {
            written["systemInstruction"]["parts"].push_back({{"text", request.systemPrompt}});
        }
        // The field `parameters` takes only a subset of OpenAPI's schemas.
        for (const auto& tool : request.tools) {
            written["tools"][0]["functionDeclarations"].push_back(
                {{"name", tool.name},
                 {"description", tool.description},
                 {"parametersJsonSchema", portableSchema(tool.parameters.json())}});
        }
        if (const auto level = levelFor(request.reasoning)) {
            Json& thinking = written["generationConfig"]["thinkingConfig"];
            thinking["includeThoughts"] = level != Reasoning::Off;
            if (model().reasonsByLevel == true && level != Reasoning::Off) {
                thinking["thinkingLevel"] =
                    QByteArray::fromStdString(std::string(nameOf(*level))).toUpper().toStdString();
            } else {
                thinking["thinkingBudget"] = thinkingBudgetOf(*level);
            }
        }
        return written;
    }

    std::vector<Json> reply(const Message& message) const override {
        Json parts = Json::array();
        for (const auto& part : message.parts) {
            addPart(parts, part);
        }
        // Gemini 3 refuses a step whose first call has no signature. This is Google's stand-in for another model's.
        const auto firstCall =
            std::find_if(parts.begin(), parts.end(), [](const Json& part) { return part.contains("functionCall"); });
        if (firstCall != parts.end() && message.source != source()) {
            (*firstCall)["thoughtSignature"] = "skip_thought_signature_validator";
        }
        return std::vector<Json>(1, {{"role", "model"}, {"parts", parts}});
    }

    /// The results of one step must stand together, and alone.
    std::vector<Json> prompts(std::span<const MessagePtr> messages) const override {
        Json results = Json::array();
        Json rest = Json::array();
        for (const auto& message : messages) {
            const bool isResult = message->role == Role::ToolResult;
            if (isResult) {
                results.push_back({{"functionResponse",
                                    {{"id", message->callId},
                                     {"name", message->toolName},
                                     {"response", {{message->isError ? "error" : "output", message->text()}}}}}});
            }
            for (const auto& part : message->parts) {
                if (!isResult || std::holds_alternative<ImagePart>(part)) {
                    addPart(rest, part);
                }
            }
        }
        std::vector<Json> items;
        for (const Json* parts : {&results, &rest}) {
            if (!parts->empty()) {
                items.push_back({{"role", "user"}, {"parts", *parts}});
            }
        }
        return items;
    }
};

class Reader : public ReplyReader {
public:
    using ReplyReader::ReplyReader;

    bool isWholeReply(const Json& body) const override { return body.contains("candidates"); }

    void take(const Json& chunk) override {
        if (const Json& usage = memberOf(chunk, "usageMetadata"); usage.contains("promptTokenCount")) {
            reply().usage = usageOf(integerAt(usage, "promptTokenCount"), integerAt(usage, "candidatesTokenCount"),
                                    integerAt(usage, "cachedContentTokenCount"));
            reply().usage.output += usageOf(0, integerAt(usage, "thoughtsTokenCount"), 0).output;
        }
        if (const auto& blocked = stringAt(memberOf(chunk, "promptFeedback"), "blockReason"); !blocked.empty()) {
            end(Ending::Filtered, blocked);
        }
        const Json& candidates = arrayAt(chunk, "candidates");
        if (candidates.empty()) {
            return;
        }
        for (const Json& part : arrayAt(memberOf(candidates.front(), "content"), "parts")) {
            takePart(part);
        }
        if (const auto& reason = stringAt(candidates.front(), "finishReason"); !reason.empty()) {
            end(endingOf(reason), reason);
        }
    }

private:
    static Ending endingOf(std::string_view reason) {
        if (mentionsAny(reason, {"safety", "recitation", "blocklist", "prohibited", "spii", "armor"})) {
            return Ending::Filtered;
        }
        if (mentionsAny(reason, {"malformed", "other", "tool_call", "signature"})) {
            return Ending::GaveUp;
        }
        return reason == "MAX_TOKENS" ? Ending::Length : Ending::Done;
    }

    /// A signature comes with a call, or with the last piece of a text, which may be empty.
    void takePart(const Json& given) {
        const auto& signature = stringAt(given, "thoughtSignature");
        const auto& text = stringAt(given, "text");
        const bool isThought = flagAt(given, "thought");
        if (const Json& call = memberOf(given, "functionCall"); call.is_object()) {
            const auto part = start(ToolCall{stringAt(call, "id"), stringAt(call, "name")});
            lengthen(part, call.contains("args") ? toText(call["args"]) : "{}");
            sign(part, signature);
        } else if (!signature.empty()) {
            auto fresh = isThought ? Part(ThinkingPart{}) : Part(TextPart{});
            const auto& parts = reply().parts;
            const bool goesOn =
                !parts.empty() && parts.back().index() == fresh.index() && m_lastSigned != parts.size() - 1;
            m_lastSigned = goesOn ? parts.size() - 1 : start(std::move(fresh));
            lengthen(*m_lastSigned, text);
            sign(*m_lastSigned, signature);
        } else if (isThought) {
            append(ThinkingPart{text});
        } else {
            append(TextPart{text});
        }
    }

    std::optional<std::size_t> m_lastSigned;
};

constexpr std::string_view namePrefix = "models/";

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.starts_with(namePrefix) ? namePrefix.size() : 0);
}

std::string streamPathOf(const std::string& model) {
    const auto name = QByteArray::fromStdString(std::string(withoutPrefix(model))).toPercentEncoding();
    return fmt::format("/v1beta/models/{}:streamGenerateContent?alt=sse", name.toStdString());
}

std::optional<std::vector<ModelInfo>> modelsIn(const Json& body) {
    if (!body.contains("models")) {
        return std::nullopt;
    }
    std::vector<ModelInfo> models;
    for (const Json& model : arrayAt(body, "models")) {
        const Json& methods = arrayAt(model, "supportedGenerationMethods");
        if (methods.empty() || std::find(methods.begin(), methods.end(), Json("generateContent")) != methods.end()) {
            models.push_back({.id = std::string(withoutPrefix(stringAt(model, "name"))),
                              .contextWindow = countAt(model, "inputTokenLimit"),
                              .maxOutput = countAt(model, "outputTokenLimit")});
        }
    }
    return models;
}

} // namespace

const Dialect& dialect() {
    static const Dialect ours{.transcriptName = "google-generative-ai",
                              .suffixes = {"/v1beta/models", "/v1beta", "/v1"},
                              .headers =
                                  [](const std::string& key) {
                                      return std::vector<std::string>(key.empty() ? 0 : 1, "x-goog-api-key: " + key);
                                  },
                              .streamPath = streamPathOf,
                              .writer = makeWriterOf<Writer>,
                              .reader = makeReaderOf<Reader>,
                              .modelsPath = "/v1beta/models?pageSize=1000",
                              .models = modelsIn};
    return ours;
}

} // namespace bazilion::google
