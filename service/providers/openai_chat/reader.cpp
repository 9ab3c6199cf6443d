#include "core/text/strings.h"
#include "service/providers/openai_chat/openai_chat.h"

#include <algorithm>

namespace bazilion::openai_chat {
namespace {

/// Understands each of the variants that compatible servers speak. The signature of reasoning is the name of the field
/// that it came in, and that of a redacted part is OpenRouter's `reasoning_details`, as JSON.
class Reader : public ReplyReader {
public:
    using ReplyReader::ReplyReader;

    bool isWholeReply(const Json& body) const override { return body.contains("choices"); }

    void take(const Json& chunk) override {
        if (const Json& usage = memberOf(chunk, "usage"); usage.is_object()) {
            takeUsage(usage);
        }
        const Json& choices = arrayAt(chunk, "choices");
        if (choices.empty()) {
            return;
        }
        const Json& choice = choices.front();
        const Json& delta = memberOf(choice, "delta");
        takeDelta(delta.is_object() ? delta : memberOf(choice, "message"));
        if (const auto& reason = stringAt(choice, "finish_reason"); !reason.empty()) {
            end(endingOf(reason), reason);
        }
    }

private:
    struct OpenCall {
        std::size_t part;
        Json index;
    };

    static Ending endingOf(std::string_view reason) {
        // OpenRouter's and DeepSeek's words for a reply that they gave up on.
        if (reason == "error" || reason == "insufficient_system_resource") {
            return Ending::GaveUp;
        }
        if (reason == "content_filter") {
            return Ending::Filtered;
        }
        return reason == "length" ? Ending::Length : Ending::Done;
    }

    void takeUsage(const Json& usage) {
        const Json& details = memberOf(usage, "prompt_tokens_details");
        // DeepSeek counts cached tokens in a field of its own.
        const auto cached = std::max(integerAt(details, "cached_tokens"), integerAt(usage, "prompt_cache_hit_tokens"));
        // xAI bills reasoning as output, but counts it only in the total.
        const auto prompt = integerAt(usage, "prompt_tokens");
        const auto total = integerAt(usage, "total_tokens");
        const auto rest = prompt > 0 && total > prompt ? total - prompt : 0;
        reply().usage = usageOf(prompt, std::max(integerAt(usage, "completion_tokens"), rest), cached,
                                integerAt(details, "cache_write_tokens"));
    }

    void takeDelta(const Json& delta) {
        // Some servers send the same reasoning in both fields.
        for (const auto* name : {"reasoning_content", "reasoning"}) {
            if (const auto& reasoning = stringAt(delta, name); !reasoning.empty()) {
                append(ThinkingPart{reasoning, name});
                break;
            }
        }
        for (const Json& detail : arrayAt(delta, "reasoning_details")) {
            takeDetail(detail);
        }
        append(TextPart{stringAt(delta, "content")});
        for (const Json& part : arrayAt(delta, "content")) {
            // Mistral's reasoning.
            for (const Json& thought : arrayAt(part, "thinking")) {
                append(ThinkingPart{stringAt(thought, "text")});
            }
            append(TextPart{stringAt(part, "text")});
        }
        append(TextPart{stringAt(delta, "refusal")});
        for (const Json& call : arrayAt(delta, "tool_calls")) {
            takeCall(call);
        }
    }

    /// The text of a detail comes in fragments, and its signature with the last.
    void takeDetail(const Json& detail) {
        count(toText(detail).size());
        if (!detail.is_object()) {
            return;
        }
        m_isSigned = m_isSigned || !stringAt(detail, "signature").empty() || !stringAt(detail, "data").empty();
        const auto isLikeTheLast = [&](std::string_view name) {
            return memberOf(m_details.back(), name) == memberOf(detail, name);
        };
        if (m_details.empty() || detail.contains("data") || !isLikeTheLast("type") || !isLikeTheLast("index")) {
            m_details.push_back(detail);
            return;
        }
        for (const auto& [name, value] : detail.items()) {
            Json& kept = m_details.back()[name];
            if ((name == "text" || name == "summary") && kept.is_string()) {
                kept.get_ref<std::string&>() += stringAt(detail, name);
            } else if (value.is_string() ? !stringAt(detail, name).empty() : !value.is_null()) {
                kept = value;
            }
        }
    }

    void addLastParts() override {
        if (m_isSigned) {
            start(ThinkingPart{.signature = toText(m_details), .redacted = true});
        }
    }

    ToolCall& callOf(const OpenCall& open) const { return std::get<ToolCall>(reply().parts[open.part]); }

    /// Ollama gives every call index 0, Gemini gives none, and others repeat the id or the name in each fragment.
    OpenCall* callContinuedBy(const Json& delta) {
        const Json& index = memberOf(delta, "index");
        const auto& id = stringAt(delta, "id");
        const bool hasName = !stringAt(memberOf(delta, "function"), "name").empty();
        const auto atIndex = [&](const OpenCall& open) { return index.is_null() || open.index == index; };
        auto found = std::find_if(m_calls.rbegin(), m_calls.rend(), [&](const OpenCall& open) {
            return atIndex(open) && !id.empty() && callOf(open).id == id;
        });
        const bool hasKnownId = found != m_calls.rend();
        if (!hasKnownId) {
            found = std::find_if(m_calls.rbegin(), m_calls.rend(), atIndex);
        }
        if (found == m_calls.rend()) {
            return nullptr;
        }
        if (!hasName || callOf(*found).name.empty()) {
            return &*found;
        }
        const bool opensAnObject = trimmed(stringAt(memberOf(delta, "function"), "arguments")).starts_with('{');
        const bool startsAnother =
            (!id.empty() && !hasKnownId) || (opensAnObject && trimmed(argumentsOf(found->part)).ends_with('}') &&
                                             Json::accept(argumentsOf(found->part)));
        return startsAnother ? nullptr : &*found;
    }

    void takeCall(const Json& delta) {
        const auto* open = callContinuedBy(delta);
        if (open == nullptr) {
            open = &m_calls.emplace_back(OpenCall{start(ToolCall{}), memberOf(delta, "index")});
        }
        const Json& function = memberOf(delta, "function");
        const auto keepFirst = [](std::string& kept, const std::string& offered) {
            kept = kept.empty() ? offered : kept;
        };
        auto& call = callOf(*open);
        keepFirst(call.id, stringAt(delta, "id"));
        keepFirst(call.name, stringAt(function, "name"));
        keepFirst(call.signature, stringAt(memberOf(memberOf(delta, "extra_content"), "google"), "thought_signature"));
        const Json& arguments = memberOf(function, "arguments");
        lengthen(open->part, arguments.is_object() ? toText(arguments) : stringAt(function, "arguments"));
    }

    std::vector<OpenCall> m_calls;
    Json m_details = Json::array();
    bool m_isSigned = false;
};

} // namespace

std::unique_ptr<ReplyReader> makeReader(Message& reply) {
    return std::make_unique<Reader>(reply);
}

} // namespace bazilion::openai_chat
