#pragma once

#include "core/base/json.h"
#include "core/base/time.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <variant>
#include <vector>

namespace bazilion {

struct TextPart {
    std::string text;
    std::string signature;
};

struct ThinkingPart {
    std::string text;
    std::string signature; ///< What the provider needs to take it back. For openai-chat, see its reader.
    bool redacted = false; ///< The signature holds all of it.
};

struct ImagePart {
    std::string mimeType;
    std::string base64;
};

struct ToolCall {
    std::string id;
    std::string name;
    Json arguments = Json::object();
    std::string signature;
    std::string fault; ///< Why its arguments could not be read. Such a call must not run. Not stored.
};

using Part = std::variant<TextPart, ThinkingPart, ImagePart, ToolCall>;

enum class Role { User, Assistant, ToolResult };
constexpr auto enumNames(Role /*tag*/) {
    return spellings("user", "assistant", "toolResult");
}

enum class StopReason { Stop, Length, ToolUse, Error, Aborted };
constexpr auto enumNames(StopReason /*tag*/) {
    return spellings("stop", "length", "toolUse", "error", "aborted");
}

/// In tokens. `input` leaves out what was read from the provider's cache.
struct Usage {
    /// A count from outside may be negative, or absurd, and must not upset a budget.
    static std::int64_t sane(std::int64_t count) { return std::clamp<std::int64_t>(count, 0, 1'000'000'000); }

    std::int64_t input = 0;
    std::int64_t output = 0;
    std::int64_t cacheRead = 0;
    std::int64_t cacheWrite = 0;

    std::int64_t prompt() const { return input + cacheRead + cacheWrite; }
    std::int64_t total() const { return prompt() + output; }
};

/// Who wrote a reply. Its reasoning and signatures go back to the same source alone.
struct ReplySource {
    std::string api;
    std::string provider;
    std::string model;

    bool operator==(const ReplySource&) const = default;
};

struct Message {
    Role role = Role::User;
    std::vector<Part> parts;
    Timestamp time;

    // Of the assistant:
    ReplySource source;
    Usage usage;
    StopReason stopReason = StopReason::Stop;

    // Of a tool result:
    std::string callId;
    std::string toolName;
    bool isError = false;
    Json details; ///< For the chat and for later turns; the model never sees it.

    template <class Kind>
    std::vector<const Kind*> all() const {
        std::vector<const Kind*> found;
        for (const auto& part : parts) {
            if (const auto* wanted = std::get_if<Kind>(&part)) {
                found.push_back(wanted);
            }
        }
        return found;
    }

    std::string text() const;
    bool wasCutShort() const { return stopReason == StopReason::Error || stopReason == StopReason::Aborted; }
};

using MessagePtr = std::shared_ptr<const Message>;

/// A line of a transcript: a message, or a fact that is not for the model.
struct Entry {
    std::string id;
    Timestamp time;
    MessagePtr message;
    std::string factType;
    Json fact;

    /// The stamps of the files that a tool's result read or wrote, or all that a summary stands for.
    const Json& filesSeen() const { return memberOf(message ? message->details : memberOf(fact, "details"), "seen"); }
};

namespace fact {
/// `{durationMs}`, just before the reply whose reasoning it timed.
inline constexpr std::string_view reasoning = "bazilion.reasoning";
/// Has the id of the input that asked to go on.
inline constexpr std::string_view continued = "bazilion.continued";
/// `{turnId, outcome, error}`, after a turn that did not complete.
inline constexpr std::string_view turnEnd = "bazilion.turn-end";
/// `{inputId, mails}`, just before the message that frames those mails for the model.
inline constexpr std::string_view mail = "bazilion.mail";
/// `{items}`, just before the message that they came with. That message's last text says where they are.
inline constexpr std::string_view attachments = "bazilion.attachments";
/// A chat block. From here to the next input, the policy keeps the transcript out of the chat.
inline constexpr std::string_view veil = "bazilion.veil";
/// `{about, text}`: something that the person should know of a turn that goes on.
inline constexpr std::string_view warning = "bazilion.warning";
/// A `Checkpoint`, after a turn that changed files.
inline constexpr std::string_view checkpoint = "bazilion.checkpoint";
// These two are types of entry in Pi's format, and their facts are the entries' members.
/// `{summary, firstKeptEntryId, tokensBefore}`. The model gets the summary in place of all before that entry.
inline constexpr std::string_view compaction = "compaction";
/// `{name}`
inline constexpr std::string_view sessionInfo = "session_info";
} // namespace fact

Entry messageEntry(std::string id, Timestamp time, Message message);
Entry factEntry(std::string id, Timestamp time, std::string_view type, Json data);

} // namespace bazilion
