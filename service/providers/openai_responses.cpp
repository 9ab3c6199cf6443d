#include "service/providers/wire/dialect.h"
#include "service/providers/wire/tool_schema.h"

#include <set>

// OpenAI's Responses API, with nothing stored on the server. As in Pi's transcripts, the signature of reasoning is its
// whole item, that of a text is `{v, id, phase}`, and a call's id is `<call id>|<item id>`.
namespace bazilion::openai_responses {
namespace {

std::string callIdOf(const std::string& id) {
    return id.substr(0, id.find('|'));
}

Json inputContentOf(const Message& message) {
    Json content = Json::array();
    content.push_back({{"type", "input_text"}, {"text", message.text()}});
    for (const auto* image : message.all<ImagePart>()) {
        content.push_back({{"type", "input_image"}, {"detail", "auto"}, {"image_url", dataUrlOf(*image)}});
    }
    return content;
}

class Writer : public RequestWriter {
public:
    using RequestWriter::RequestWriter;

private:
    const char* listName() const override { return "input"; }

    Json head(const ModelRequest& request) const override {
        Json written{{"model", model().id}, {"stream", true}, {"store", false}, {"instructions", request.systemPrompt}};
        if (!request.cacheKey.empty()) {
            written["prompt_cache_key"] = request.cacheKey;
        }
        // Strict is the default here, and refuses a schema with an optional member.
        for (const auto& tool : request.tools) {
            written["tools"].push_back({{"type", "function"},
                                        {"name", tool.name},
                                        {"description", tool.description},
                                        {"parameters", portableSchema(tool.parameters.json())},
                                        {"strict", false}});
        }
        if (const auto level = levelFor(request.reasoning); level == Reasoning::Off) {
            written["reasoning"]["effort"] = "none";
        } else if (level) {
            written["reasoning"] = {{"effort", nameOf(*level)}, {"summary", "auto"}};
            written["include"].push_back("reasoning.encrypted_content");
        }
        return written;
    }

    /// The server checks reasoning against the ids of the items after it, so ids go back with it or not at all.
    std::vector<Json> reply(const Message& message) const override {
        std::vector<Json> items;
        bool followsReasoning = false;
        for (const auto& part : message.parts) {
            if (const auto* thinking = std::get_if<ThinkingPart>(&part)) {
                auto item = parseJson(thinking->signature).value_or(Json());
                followsReasoning = !stringAt(item, "encrypted_content").empty();
                items.insert(items.end(), followsReasoning ? 1 : 0, item);
            } else if (const auto* call = std::get_if<ToolCall>(&part)) {
                items.push_back({{"type", "function_call"},
                                 {"call_id", callIdOf(call->id)},
                                 {"name", call->name},
                                 {"arguments", toText(call->arguments)}});
                if (followsReasoning && call->id.contains('|')) {
                    items.back()["id"] = call->id.substr(call->id.find('|') + 1);
                }
            } else if (const auto* text = std::get_if<TextPart>(&part)) {
                items.push_back(textItem(*text, followsReasoning));
            }
        }
        // Reasoning that the output limit cut off has nothing after it, and is refused.
        while (!items.empty() && stringAt(items.back(), "type") == "reasoning") {
            items.pop_back();
        }
        return items;
    }

    static Json textItem(const TextPart& text, bool withId) {
        const auto marks = parseJson(text.signature).value_or(Json());
        Json item{{"type", "message"}, {"role", "assistant"}, {"content", text.text}};
        if (withId && !stringAt(marks, "id").empty()) {
            const Json output{{"type", "output_text"}, {"text", text.text}, {"annotations", Json::array()}};
            item.update({{"id", marks["id"]}, {"status", "completed"}, {"content", Json::array({output})}});
        }
        if (!stringAt(marks, "phase").empty()) {
            item["phase"] = marks["phase"];
        }
        return item;
    }

    std::vector<Json> prompts(std::span<const MessagePtr> messages) const override {
        std::vector<Json> items;
        for (const auto& message : messages) {
            if (message->role == Role::User) {
                items.push_back({{"role", "user"}, {"content", inputContentOf(*message)}});
            } else {
                items.push_back(
                    {{"type", "function_call_output"},
                     {"call_id", callIdOf(message->callId)},
                     {"output", message->all<ImagePart>().empty() ? Json(message->text()) : inputContentOf(*message)}});
            }
        }
        return items;
    }
};

class Reader : public ReplyReader {
public:
    using ReplyReader::ReplyReader;

    Json errorIn(const Json& event) const override {
        const Json& response = memberOf(event, "response");
        if (stringAt(event, "type") != "response.failed") {
            return ReplyReader::errorIn(event);
        }
        return memberOf(response, "error").is_object() ? response["error"] : Json("the response failed");
    }

    void take(const Json& event) override {
        const auto& type = stringAt(event, "type");
        const auto index = integerAt(event, "output_index");
        const auto part = m_parts.find(index);
        if (type == "response.output_item.added") {
            partFor(index, memberOf(event, "item"));
        } else if (type == "response.output_item.done") {
            finishItem(index, memberOf(event, "item"));
        } else if (type == "response.completed" || type == "response.incomplete") {
            finish(memberOf(event, "response"));
        } else if (part != m_parts.end() && type.ends_with(".delta")) {
            lengthen(part->second, stringAt(event, "delta"));
        } else if (part != m_parts.end() && type == "response.reasoning_summary_part.added" &&
                   integerAt(event, "summary_index") > 0) {
            lengthen(part->second, "\n\n");
        }
    }

private:
    /// Nothing for a kind of item that was not asked for.
    std::optional<std::size_t> partFor(std::int64_t index, const Json& item) {
        const auto& type = stringAt(item, "type");
        if (m_parts.contains(index)) {
            return m_parts[index];
        }
        if (type == "function_call") {
            const auto& itemId = stringAt(item, "id");
            const auto& callId = stringAt(item, "call_id");
            return m_parts[index] = start(ToolCall{itemId.empty() || callId.empty() ? callId : callId + '|' + itemId,
                                                   stringAt(item, "name")});
        }
        if (type == "message" || type == "reasoning") {
            return m_parts[index] = start(type == "message" ? Part(TextPart{}) : Part(ThinkingPart{}));
        }
        return std::nullopt;
    }

    /// A finished item holds all that its deltas did, and some servers send no deltas.
    void finishItem(std::int64_t index, const Json& item) {
        const auto part = partFor(index, item);
        if (!part || !m_finished.insert(index).second) {
            return;
        }
        const auto* text = std::get_if<TextPart>(&reply().parts[*part]);
        const auto* thinking = std::get_if<ThinkingPart>(&reply().parts[*part]);
        if (text != nullptr) {
            lengthen(*part, text->text.empty() ? joined(arrayAt(item, "content")) : "");
            Json marks{{"v", 1}, {"id", stringAt(item, "id")}};
            if (!stringAt(item, "phase").empty()) {
                marks["phase"] = item["phase"];
            }
            sign(*part, toText(marks));
        } else if (thinking != nullptr) {
            lengthen(*part, thinking->text.empty() ? joined(arrayAt(item, "summary")) : "");
            sign(*part, toText(item));
        } else if (!stringAt(item, "arguments").empty()) {
            argumentsOf(*part).clear();
            lengthen(*part, stringAt(item, "arguments"));
        }
    }

    static std::string joined(const Json& pieces) {
        std::string text;
        for (const Json& piece : pieces) {
            text += stringAt(piece, "text") + stringAt(piece, "refusal");
        }
        return text;
    }

    void finish(const Json& response) {
        if (m_parts.empty()) {
            for (std::int64_t index = 0; const Json& item : arrayAt(response, "output")) {
                finishItem(index++, item);
            }
        }
        const Json& usage = memberOf(response, "usage");
        const Json& details = memberOf(usage, "input_tokens_details");
        reply().usage = usageOf(integerAt(usage, "input_tokens"), integerAt(usage, "output_tokens"),
                                integerAt(details, "cached_tokens"), integerAt(details, "cache_write_tokens"));
        const auto& reason = stringAt(memberOf(response, "incomplete_details"), "reason");
        const auto unlessFiltered = reason.empty() ? Ending::Done : Ending::Length;
        end(reason == "content_filter" ? Ending::Filtered : unlessFiltered, reason);
    }

    std::map<std::int64_t, std::size_t> m_parts;
    std::set<std::int64_t> m_finished;
};

} // namespace

const Dialect& dialect() {
    static const Dialect ours = [] {
        auto shared = openai_chat::dialect();
        shared.transcriptName = "openai-responses";
        shared.streamPath = [](const std::string& /*model*/) { return std::string("/responses"); };
        shared.writer = makeWriterOf<Writer>;
        shared.reader = makeReaderOf<Reader>;
        return shared;
    }();
    return ours;
}

} // namespace bazilion::openai_responses
