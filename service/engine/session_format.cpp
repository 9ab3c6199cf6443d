#include "service/engine/session_format.h"

#include <algorithm>

namespace bazilion::session_format {
namespace {

Json withSignature(Json part, const char* name, const std::string& signature) {
    if (!signature.empty()) {
        part[name] = signature;
    }
    return part;
}

struct PartEncoder {
    Json operator()(const TextPart& part) const {
        return withSignature({{"type", "text"}, {"text", part.text}}, "textSignature", part.signature);
    }
    Json operator()(const ThinkingPart& part) const {
        Json thinking{{"type", "thinking"}, {"thinking", part.text}};
        if (part.redacted) {
            thinking["redacted"] = true;
        }
        return withSignature(std::move(thinking), "thinkingSignature", part.signature);
    }
    Json operator()(const ImagePart& part) const {
        return {{"type", "image"}, {"mimeType", part.mimeType}, {"data", part.base64}};
    }
    Json operator()(const ToolCall& call) const {
        return withSignature(
            {{"type", "toolCall"}, {"id", call.id}, {"name", call.name}, {"arguments", call.arguments}},
            "thoughtSignature", call.signature);
    }
};

Json encodeUsage(const Usage& usage) {
    return {{"input", usage.input},
            {"output", usage.output},
            {"cacheRead", usage.cacheRead},
            {"cacheWrite", usage.cacheWrite},
            {"totalTokens", usage.total()},
            {"cost", {{"input", 0}, {"output", 0}, {"cacheRead", 0}, {"cacheWrite", 0}, {"total", 0}}}};
}

Json encodeMessage(const Message& message) {
    Json encoded{{"role", nameOf(message.role)},
                 {"content", Json::array()},
                 {"timestamp", message.time.time_since_epoch().count()}};
    for (const auto& part : message.parts) {
        encoded["content"].push_back(std::visit(PartEncoder{}, part));
    }
    if (message.role == Role::Assistant) {
        encoded["api"] = message.source.api;
        encoded["provider"] = message.source.provider;
        encoded["model"] = message.source.model;
        encoded["usage"] = encodeUsage(message.usage);
        encoded["stopReason"] = nameOf(message.stopReason);
    } else if (message.role == Role::ToolResult) {
        encoded["toolCallId"] = message.callId;
        encoded["toolName"] = message.toolName;
        encoded["isError"] = message.isError;
        encoded["details"] = message.details.is_object() ? message.details : Json::object();
    }
    return encoded;
}

std::vector<Part> decodeParts(const Json& message) {
    std::vector<Part> parts;
    if (memberOf(message, "content").is_string()) {
        parts.emplace_back(TextPart{stringAt(message, "content")});
    }
    for (const Json& part : arrayAt(message, "content")) {
        const auto& type = stringAt(part, "type");
        if (type == "text") {
            parts.emplace_back(TextPart{stringAt(part, "text"), stringAt(part, "textSignature")});
        } else if (type == "thinking") {
            parts.emplace_back(ThinkingPart{stringAt(part, "thinking"), stringAt(part, "thinkingSignature"),
                                            flagAt(part, "redacted")});
        } else if (type == "image") {
            parts.emplace_back(ImagePart{stringAt(part, "mimeType"), stringAt(part, "data")});
        } else if (type == "toolCall") {
            const Json& arguments = memberOf(part, "arguments");
            parts.emplace_back(ToolCall{stringAt(part, "id"), stringAt(part, "name"),
                                        arguments.is_object() ? arguments : Json::object(),
                                        stringAt(part, "thoughtSignature")});
        }
    }
    return parts;
}

Message decodeMessage(Role role, const Json& message) {
    // Another program may have written any number.
    constexpr std::int64_t endOfYear9999 = 253'402'300'799'999;
    const auto tokens = [&usage = memberOf(message, "usage")](std::string_view name) {
        return Usage::sane(integerAt(usage, name));
    };
    return {.role = role,
            .parts = decodeParts(message),
            .time =
                Timestamp(Milliseconds(std::clamp<std::int64_t>(integerAt(message, "timestamp"), 0, endOfYear9999))),
            .source = {stringAt(message, "api"), stringAt(message, "provider"), stringAt(message, "model")},
            .usage = {tokens("input"), tokens("output"), tokens("cacheRead"), tokens("cacheWrite")},
            .stopReason = enumFromName<StopReason>(stringAt(message, "stopReason")).value_or(StopReason::Stop),
            .callId = stringAt(message, "toolCallId"),
            .toolName = stringAt(message, "toolName"),
            .isError = flagAt(message, "isError"),
            .details = memberOf(message, "details")};
}

/// What Pi tells its model in the user's voice: an extension's message, a branch's summary, a command of the person's.
std::vector<Part> partsToldByPi(const Json& line) {
    const auto& type = stringAt(line, "type");
    const Json& message = memberOf(line, "message");
    const auto& role = stringAt(message, "role");
    if (type == "branch_summary") {
        return {TextPart{"[Summary of a branch that was left]\n" + stringAt(line, "summary")}};
    }
    if (role == "bashExecution" && !flagAt(message, "excludeFromContext")) {
        return {TextPart{fmt::format("[I ran: {}]\n{}", stringAt(message, "command"), stringAt(message, "output"))}};
    }
    return type == "custom_message" || role == "custom" ? decodeParts(role.empty() ? line : message)
                                                        : std::vector<Part>();
}

} // namespace

Json header(std::string_view id, Timestamp time, std::string_view workingDirectory) {
    return {{"type", "session"}, {"version", 3}, {"id", id}, {"timestamp", toIsoTime(time)}, {"cwd", workingDirectory}};
}

Json encode(const Entry& entry, std::string_view parentId) {
    Json line{{"type", entry.message ? "message" : "custom"},
              {"id", entry.id},
              {"parentId", parentId.empty() ? Json() : Json(parentId)},
              {"timestamp", toIsoTime(entry.time)}};
    if (entry.message) {
        line["message"] = encodeMessage(*entry.message);
    } else if (entry.factType == fact::compaction) {
        line.update(entry.fact);
        line["type"] = fact::compaction;
    } else {
        line["customType"] = entry.factType;
        line["data"] = entry.fact;
    }
    return line;
}

Entry decode(const Json& line) {
    const auto& type = stringAt(line, "type");
    const Json& message = memberOf(line, "message");
    if (const auto role = enumFromName<Role>(stringAt(message, "role")); role && type == "message") {
        auto decoded = decodeMessage(*role, message);
        const auto time = decoded.time;
        return messageEntry(stringAt(line, "id"), time, std::move(decoded));
    }
    const auto& id = stringAt(line, "id");
    const auto time = parseIsoTime(stringAt(line, "timestamp")).value_or(Timestamp());
    if (auto parts = partsToldByPi(line); !parts.empty()) {
        return messageEntry(id, time, {.parts = std::move(parts), .time = time});
    }
    if (type == fact::compaction || type == fact::sessionInfo) {
        return factEntry(id, time, type, line);
    }
    return factEntry(id, time, type == "custom" ? stringAt(line, "customType") : std::string(), memberOf(line, "data"));
}

} // namespace bazilion::session_format
