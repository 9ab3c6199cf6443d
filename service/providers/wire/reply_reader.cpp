#include "service/providers/wire/reply_reader.h"

#include "core/base/ids.h"
#include "core/text/strings.h"

#include <algorithm>
#include <set>

namespace bazilion {
namespace {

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

Json ReplyReader::errorIn(const Json& event) const {
    const bool isError = !memberOf(event, "error").is_null() || stringAt(event, "object") == "error" ||
                         stringAt(event, "type") == "error";
    return isError ? event : Json();
}

void ReplyReader::complete() {
    addLastParts();
    const bool hitOutputLimit = m_ending == Ending::Length;
    std::set<std::string> ids;
    for (std::size_t index = 0; index < m_reply.parts.size(); ++index) {
        auto* call = std::get_if<ToolCall>(&m_reply.parts[index]);
        if (call == nullptr) {
            continue;
        }
        if (call->id.empty() || ids.contains(call->id)) {
            call->id = "call_" + newUuid().substr(24);
        }
        ids.insert(call->id);
        if (call->name.empty()) {
            call->name = "unnamed";
        }
        if (auto arguments = argumentsFrom(m_arguments[index], hitOutputLimit)) {
            call->arguments = std::move(*arguments);
        } else {
            call->fault = arguments.error().message;
        }
    }
    // Gemini ends a reply that has calls with "stop", so the calls decide.
    m_reply.stopReason = ids.empty() ? StopReason::Stop : StopReason::ToolUse;
    if (hitOutputLimit) {
        m_reply.stopReason = StopReason::Length;
    }
}

std::size_t ReplyReader::start(Part part) {
    // Counted for each part, so that an endless run of empty ones reaches the limit on a reply's size.
    constexpr std::size_t weightOfACall = 16 * 1024;
    constexpr std::size_t weightOfAPart = 64;
    m_size += std::holds_alternative<ToolCall>(part) ? weightOfACall : weightOfAPart;
    m_reply.parts.push_back(std::move(part));
    return m_reply.parts.size() - 1;
}

void ReplyReader::lengthen(std::size_t part, std::string_view more) {
    m_size += more.size();
    if (auto* text = std::get_if<TextPart>(&m_reply.parts[part])) {
        text->text += more;
    } else if (auto* thinking = std::get_if<ThinkingPart>(&m_reply.parts[part])) {
        thinking->text += more;
    } else {
        m_arguments[part] += more;
    }
}

void ReplyReader::sign(std::size_t part, std::string_view more) {
    m_size += more.size();
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.signature; }) {
                each.signature += more;
            }
        },
        m_reply.parts[part]);
}

void ReplyReader::end(Ending ending, std::string reason) {
    m_ending = ending;
    m_reason = std::move(reason);
}

Usage usageOf(std::int64_t prompt, std::int64_t output, std::int64_t cacheRead, std::int64_t cacheWrite) {
    const auto sane = Usage::sane;
    return {.input = sane(sane(prompt) - sane(cacheRead) - sane(cacheWrite)),
            .output = sane(output),
            .cacheRead = sane(cacheRead),
            .cacheWrite = sane(cacheWrite)};
}

} // namespace bazilion
