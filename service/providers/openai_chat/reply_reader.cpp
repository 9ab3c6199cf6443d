#include "service/providers/openai_chat/reply_reader.h"

#include "core/base/ids.h"
#include "core/text/strings.h"

#include <algorithm>
#include <set>

namespace bazilion::openai_chat {
namespace {

Usage usageFrom(const Json& usage) {
    // DeepSeek counts cached tokens in a field of its own.
    const auto cached = std::max(integerAt(memberOf(usage, "prompt_tokens_details"), "cached_tokens"),
                                 integerAt(usage, "prompt_cache_hit_tokens"));
    return {.input = std::max(integerAt(usage, "prompt_tokens"), cached) - cached,
            .output = integerAt(usage, "completion_tokens"),
            .cacheRead = cached};
}

Result<Json> argumentsFrom(std::string_view text, bool hitOutputLimit) {
    // A transcript line holds the arguments a few levels down, and must stay within the depth that we read.
    constexpr int levelsAbove = 8;
    const auto wrapped = parseJson(std::string(levelsAbove, '[') + std::string(text) + std::string(levelsAbove, ']'));
    auto arguments = wrapped ? parseJson(trimmed(text).empty() && !hitOutputLimit ? "{}" : text) : wrapped;
    if (arguments && arguments->is_object()) {
        return arguments;
    }
    return fail(ErrorCode::InvalidInput, "The tool did not run: its arguments {}",
                hitOutputLimit ? "were cut off at the output limit. Send less in one call."
                               : "are cut off or are not one JSON object. Call it again with whole, valid JSON.");
}

} // namespace

template <class Kind>
void ReplyReader::append(Kind addition) {
    if (addition.text.empty()) {
        return;
    }
    m_size += addition.text.size();
    if (auto* last = m_reply.parts.empty() ? nullptr : std::get_if<Kind>(&m_reply.parts.back())) {
        last->text += addition.text;
    } else {
        m_reply.parts.emplace_back(std::move(addition));
    }
}

void ReplyReader::take(const Json& chunk) {
    if (const Json& usage = memberOf(chunk, "usage"); usage.is_object()) {
        m_reply.usage = usageFrom(usage);
    }
    const Json& choices = arrayAt(chunk, "choices");
    if (choices.empty()) {
        return;
    }
    const Json& choice = choices.front();
    const Json& delta = memberOf(choice, "delta");
    takeDelta(delta.is_object() ? delta : memberOf(choice, "message"));
    if (const auto& reason = stringAt(choice, "finish_reason"); !reason.empty()) {
        m_finishReason = reason;
    }
}

void ReplyReader::takeDelta(const Json& delta) {
    // Some servers send the same reasoning in both fields.
    for (const auto* name : {"reasoning_content", "reasoning"}) {
        if (const auto& reasoning = stringAt(delta, name); !reasoning.empty()) {
            append(ThinkingPart{reasoning, name});
            break;
        }
    }
    append(TextPart{stringAt(delta, "content")});
    for (const Json& part : arrayAt(delta, "content")) {
        append(TextPart{stringAt(part, "text")});
    }
    append(TextPart{stringAt(delta, "refusal")});
    for (const Json& call : arrayAt(delta, "tool_calls")) {
        takeCall(call);
    }
}

/// Ollama gives every call index 0, Gemini gives none, and others repeat the id or the name in each fragment.
ReplyReader::OpenCall* ReplyReader::callContinuedBy(const Json& delta) {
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
        (!id.empty() && !hasKnownId) ||
        (opensAnObject && trimmed(found->arguments).ends_with('}') && Json::accept(found->arguments));
    return startsAnother ? nullptr : &*found;
}

void ReplyReader::takeCall(const Json& delta) {
    // Counted for each call, so that an endless run of empty ones reaches the limit on a reply's size.
    constexpr std::size_t weightOfACall = 16 * 1024;
    auto* open = callContinuedBy(delta);
    if (open == nullptr) {
        open = &m_calls.emplace_back(OpenCall{m_reply.parts.size(), memberOf(delta, "index")});
        m_reply.parts.emplace_back(ToolCall{});
        m_size += weightOfACall;
    }
    const Json& function = memberOf(delta, "function");
    const auto keepFirst = [](std::string& kept, const std::string& offered) { kept = kept.empty() ? offered : kept; };
    auto& call = callOf(*open);
    keepFirst(call.id, stringAt(delta, "id"));
    keepFirst(call.name, stringAt(function, "name"));
    keepFirst(call.signature, stringAt(memberOf(memberOf(delta, "extra_content"), "google"), "thought_signature"));
    const Json& arguments = memberOf(function, "arguments");
    const auto fragment = arguments.is_object() ? toText(arguments) : stringAt(function, "arguments");
    open->arguments += fragment;
    m_size += fragment.size();
}

void ReplyReader::complete() {
    const bool hitOutputLimit = m_finishReason == "length";
    std::set<std::string> ids;
    for (const auto& open : m_calls) {
        auto& call = callOf(open);
        if (call.id.empty() || !ids.insert(call.id).second) {
            call.id = "call_" + newUuid().substr(24);
        }
        if (call.name.empty()) {
            call.name = "unnamed";
        }
        if (auto arguments = argumentsFrom(open.arguments, hitOutputLimit)) {
            call.arguments = std::move(*arguments);
        } else {
            call.fault = arguments.error().message;
        }
    }
    // Gemini ends a reply that has calls with "stop", so the calls decide.
    m_reply.stopReason = m_calls.empty() ? StopReason::Stop : StopReason::ToolUse;
    if (hitOutputLimit) {
        m_reply.stopReason = StopReason::Length;
    }
}

} // namespace bazilion::openai_chat
