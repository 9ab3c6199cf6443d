#include "service/providers/openai_chat/openai_chat.h"
#include "service/providers/wire/tool_schema.h"

namespace bazilion::openai_chat {
namespace {

class Writer : public RequestWriter {
public:
    Writer(ReplySource source, ModelInfo model, bool asksForCaching)
        : RequestWriter(std::move(source), std::move(model)), m_asksForCaching(asksForCaching) {}

private:
    const char* listName() const override { return "messages"; }

    Json head(const ModelRequest& request) const override {
        Json written{{"model", model().id}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
        // Servers disagree on how to say "off", so it is left unsaid.
        if (const auto level = levelFor(request.reasoning); level && level != Reasoning::Off) {
            written["reasoning_effort"] = nameOf(*level);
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
        // DeepSeek rejects the follow-up to a tool call unless its reasoning comes back in the field that it came in.
        for (const auto* thinking : message.all<ThinkingPart>()) {
            if (const auto& name = thinking->signature; name == "reasoning_content" || name == "reasoning") {
                written[name] = stringAt(written, name) + thinking->text;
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
        if (images.empty()) {
            return items;
        }
        auto text = std::string("These images belong to the results above.");
        if (messages.back()->role == Role::User) {
            text = messages.back()->text();
            items.pop_back();
        }
        images.push_back({{"type", "text"}, {"text", text}});
        items.push_back({{"role", "user"}, {"content", std::move(images)}});
        return items;
    }

    bool m_asksForCaching;
};

} // namespace

std::unique_ptr<RequestWriter> makeWriter(const Endpoint& endpoint, ReplySource source, ModelInfo model) {
    // Of the models behind this API, only Anthropic's cache nothing unless they are asked to.
    const bool asksForCaching =
        endpoint.url.starts_with("https://openrouter.ai/") && model.id.starts_with("anthropic/");
    return std::make_unique<Writer>(std::move(source), std::move(model), asksForCaching);
}

} // namespace bazilion::openai_chat
