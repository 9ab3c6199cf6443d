#include "core/protocol/chat.h"
#include "core/protocol/policy.h"
#include "core/protocol/templates.h"
#include "core/protocol/triggers.h"
#include "core/protocol/wire.h"
#include "core/schema/codec.h"
#include "core/text/line_splitter.h"
#include "service/engine/session_format.h"
#include "service/net/sse_parser.h"
#include "service/providers/wire/dialect.h"
#include "tests/fuzz/targets/targets.h"

namespace bazilion::fuzz {
namespace {

constexpr std::size_t maxFuzzedLineBytes = 1024;

/// The size of the reads into which a stream is cut, which the stream itself decides.
std::size_t readSizeFor(std::string_view bytes) {
    return 1 + (bytes.size() % 13);
}

std::vector<std::string> framesIn(std::string_view bytes, std::size_t readSize) {
    LineSplitter splitter(maxFuzzedLineBytes);
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < bytes.size(); start += readSize) {
        splitter.append(bytes.substr(start, readSize));
        while (const auto line = splitter.next()) {
            lines.emplace_back(line->tooLong ? "too long" : line->text);
        }
    }
    return lines;
}

template <class Params, class Reply>
void readParams(const Method<Params, Reply>& /*method*/, const Json& json) {
    if (const auto params = fromJson<Params>(json, UnknownFields::Refuse)) {
        const auto again = fromJson<Params>(toJson(*params), UnknownFields::Refuse);
        require(again && toJson(*again) == toJson(*params), "params change when they are written and read");
    }
}

using NamedData = std::pair<std::string, std::string>;

std::vector<NamedData> eventsIn(std::string_view bytes, std::size_t readSize) {
    std::vector<NamedData> events;
    SseParser parser([&](const SseEvent& event) { events.emplace_back(event.name, event.data); });
    for (std::size_t start = 0; start < bytes.size(); start += readSize) {
        require(parser.feed(bytes.substr(start, readSize)).has_value(), "a small stream is refused");
    }
    parser.finish();
    return events;
}

void readReply(WireApi api, const std::vector<Json>& events) {
    Message reply{.role = Role::Assistant};
    const auto reader = dialectOf(api).reader(reply);
    for (const auto& event : events) {
        if (reader->errorIn(event).is_null()) {
            reader->take(event);
        }
    }
    reader->complete();
    require(reply.usage.total() >= 0, "a reply has used fewer than no tokens");
    const Entry entry{.id = "reply", .message = std::make_shared<Message>(std::move(reply))};
    require(parseJson(toText(session_format::encode(entry, ""))).has_value(), "a reply is stored but cannot be read");
}

} // namespace

void frames(std::string_view bytes) {
    const auto lines = framesIn(bytes, bytes.size());
    require(lines == framesIn(bytes, readSizeFor(bytes)), "the lines depend on how the stream is cut");
    for (const auto& line : lines) {
        const auto message = parseJson(line);
        if (!message) {
            continue;
        }
        const auto reply = wire::errorLine(memberOf(*message, "id"), wire::errorFrom(memberOf(*message, "error")));
        require(reply.find('\n') == reply.size() - 1, "a reply is not one line");
        const Json& params = memberOf(*message, "params");
        readParams(rpc::chatSend, params);
        readParams(rpc::chatHistory, params);
        readParams(rpc::policySetEdge, params);
        readParams(rpc::templateSave, params);
        readParams(rpc::triggerAdd, params);
    }
}

void sse(std::string_view bytes) {
    const auto events = eventsIn(bytes, bytes.size());
    require(events == eventsIn(bytes, readSizeFor(bytes)), "the events depend on how the stream is cut");
    std::vector<Json> chunks;
    for (const auto& [name, data] : events) {
        if (auto chunk = parseJson(data)) {
            chunks.push_back(std::move(*chunk));
        }
    }
    for (const auto api : {WireApi::OpenaiChat, WireApi::OpenaiResponses, WireApi::Anthropic, WireApi::Google}) {
        readReply(api, chunks);
    }
}

} // namespace bazilion::fuzz
