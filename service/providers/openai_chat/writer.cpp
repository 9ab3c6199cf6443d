#include "core/text/strings.h"
#include "service/providers/failures.h"
#include "service/providers/openai_chat/openai_chat.h"
#include "service/providers/wire/tool_schema.h"

namespace bazilion::openai_chat {
namespace {

class Writer : public RequestWriter {
public:
    Writer(const Endpoint& endpoint, ReplySource source, ModelInfo facts)
        : RequestWriter(std::move(source), std::move(facts)),
          // Of the models behind this API, only Anthropic's cache nothing unless they are asked to.
          m_asksForCaching(endpoint.url.starts_with("https://openrouter.ai/") && model().id.starts_with("anthropic/")),
          m_reasoningOff(endpoint.reasoningOff) {
        if (!m_reasoningOff && levelFor(Reasoning::Off) == Reasoning::Off) {
            m_reasoningOff = Json{{"reasoning_effort", "none"}};
        }
    }

private:
    const char* listName() const override { return "messages"; }

    Json head(const ModelRequest& request) const override {
        Json written{{"model", model().id}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
        if (const auto level = levelFor(request.reasoning); level && level != Reasoning::Off) {
            written["reasoning_effort"] = nameOf(*level);
        } else if (m_reasoningOff && request.reasoning == Reasoning::Off) {
            written.update(*m_reasoningOff);
            m_saidOff = true;
        }
        if (m_asksForCaching) {
            written["cache_control"]["type"] = "ephemeral";
        }
        for (const auto& tool : request.tools) {
            written["tools"].push_back({{"type", "function"},
                                        {"function",
                                         {{"name", tool.name},
                                          {"description", tool.description},
                                          {"parameters", portableSchema(tool.parameters.json())}}}});
        }
        written["messages"].push_back({{"role", "system"}, {"content", request.systemPrompt}});
        return written;
    }

    bool concedeToServer(std::string_view refusal) override {
        // Mistral takes no message of the user's straight after a result.
        if (mentionsAny(refusal, {"after role 'tool'"})) {
            return !std::exchange(m_answersResults, true);
        }
        // DeepSeek wants the field with every call, also with those that another model made.
        if (mentionsAny(refusal, {"reasoning_content"}) && !std::exchange(m_fillsReasoning, true)) {
            return true;
        }
        // Some models cannot stop reasoning, and older servers do not know the switch.
        return m_saidOff && mentionsAny(refusal, {"reasoning", "think", "chat_template"}) &&
               std::exchange(m_reasoningOff, std::nullopt).has_value();
    }

    std::vector<Json> reply(const Message& message) const override {
        Json written{{"role", "assistant"}, {"content", message.text()}};
        for (const auto* call : message.all<ToolCall>()) {
            Json item{{"id", call->id},
                      {"type", "function"},
                      {"function", {{"name", call->name}, {"arguments", toText(call->arguments)}}}};
            if (!call->signature.empty()) {
                item["extra_content"]["google"]["thought_signature"] = call->signature;
            }
            written["tool_calls"].push_back(std::move(item));
        }
        if (m_fillsReasoning) {
            written["reasoning_content"] = "";
        }
        // DeepSeek rejects the follow-up to a tool call unless its reasoning comes back in the field that it came in.
        for (const auto* thinking : message.all<ThinkingPart>()) {
            if (const auto& name = thinking->signature; name == "reasoning_content" || name == "reasoning") {
                written[name] = stringAt(written, name) + thinking->text;
            } else if (const auto details = parseJson(thinking->signature); details && details->is_array()) {
                written["reasoning_details"] = *details;
            }
        }
        return std::vector<Json>(1, written);
    }

    /// A tool message cannot hold an image, and nothing may come between the results of one reply.
    std::vector<Json> prompts(std::span<const MessagePtr> messages) const override {
        std::vector<Json> items;
        Json images = Json::array();
        for (const auto& message : messages) {
            items.push_back({{"role", "user"}, {"content", message->text()}});
            if (message->role == Role::ToolResult) {
                items.back().update({{"role", "tool"}, {"tool_call_id", message->callId}});
            }
            for (const auto* image : message->all<ImagePart>()) {
                images.push_back({{"type", "image_url"}, {"image_url", {{"url", dataUrlOf(*image)}}}});
            }
        }
        if (!images.empty()) {
            auto text = std::string("These images belong to the results above.");
            if (messages.back()->role == Role::User) {
                text = messages.back()->text();
                items.pop_back();
            }
            images.push_back({{"type", "text"}, {"text", text}});
            items.push_back({{"role", "user"}, {"content", std::move(images)}});
        }
        if (m_answersResults) {
            const auto fromUser = std::ranges::find_if(items, [](const Json& item) { return item["role"] == "user"; });
            if (fromUser != items.begin() && fromUser != items.end()) {
                items.insert(fromUser, Json{{"role", "assistant"}, {"content", "I have these results."}});
            }
        }
        return items;
    }

    bool m_asksForCaching;
    std::optional<Json> m_reasoningOff;
    mutable bool m_saidOff = false;
    bool m_answersResults = false;
    bool m_fillsReasoning = false;
};

} // namespace

std::unique_ptr<RequestWriter> makeWriter(const Endpoint& endpoint, ReplySource source, ModelInfo model) {
    return std::make_unique<Writer>(endpoint, std::move(source), std::move(model));
}

} // namespace bazilion::openai_chat
