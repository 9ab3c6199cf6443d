#include "core/text/strings.h"
#include "service/api/http/operation.h"
#include "service/domain/inputs/staging.h"

namespace bazilion::rest {
namespace {

/// Room for one file of the largest size in Base64, and a message.
constexpr std::size_t maxChatBodyBytes = 48 * 1024 * 1024;
constexpr std::string_view linesType = "application/x-ndjson";

struct Upload {
    std::string name;
    std::string data;

    static constexpr auto fields() {
        return std::tuple{field("name", &Upload::name), field("data", &Upload::data, "Base64")};
    }
};

struct ChatParams {
    std::string agent;
    std::string message;
    std::optional<std::string> id;
    std::vector<Upload> attachments;
    bool attended = false;
    bool wait = true;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ChatParams::agent, "The Agent's id, its name, or team/name"),
            field("message", &ChatParams::message, "At most 1 MiB. With attachments it may be empty"),
            field("id", &ChatParams::id, "A UUID of the client's choice. Sending it again queues nothing"),
            defaulted("attachments", &ChatParams::attachments, "At most 16 files of 25 MiB"),
            defaulted("attended", &ChatParams::attended, "A person will answer questions and decide on commands"),
            defaulted("wait", &ChatParams::wait, "With false, the reply is the queued input and no stream"),
        };
    }
};

struct ChatLine {
    std::string type;
    Json data;

    static constexpr auto fields() {
        return std::tuple{field("type", &ChatLine::type), field("data", &ChatLine::data)};
    }
};

/// Writes the uploads into `folder`, under names that are not the client's.
Result<std::vector<AttachParams>> unpack(const Path& folder, const std::vector<Upload>& uploads) {
    if (uploads.size() > maxAttachments) {
        return fail(ErrorCode::LimitExceeded, "The message has {} files, and the limit is {}. Send them in several.",
                    uploads.size(), maxAttachments);
    }
    std::vector<AttachParams> files;
    for (const auto& upload : uploads) {
        // As `base64` wraps it.
        const auto encoded = QByteArray::fromStdString(upload.data).replace('\n', "").replace('\r', "");
        const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) {
            return fail(ErrorCode::InvalidInput, "The data of \"{}\" is not Base64.", headline(upload.name, 80));
        }
        const std::string_view bytes(decoded.decoded.constData(), static_cast<std::size_t>(decoded.decoded.size()));
        if (bytes.size() > maxFileBytes) {
            return fail(ErrorCode::LimitExceeded, "\"{}\" is over the limit of 25 MiB, so nothing was sent.",
                        headline(upload.name, 80));
        }
        files.push_back({folder / std::to_string(files.size()), upload.name});
        TRY(makeFolder(folder));
        TRY(replaceFile(files.back().path, bytes));
    }
    return files;
}

/// Picks the events of one input's turn from those of its Agent.
class TurnLines {
public:
    TurnLines(const Call& call, const Input& input) : m_call(call), m_inputId(input.id) { tell(input); }

    bool isOver() const { return m_over; }
    std::string takeLines() { return std::exchange(m_lines, {}); }

    void add(const Feed::Batch& batch) {
        if (batch.missedEvents) {
            addLine(event::resync.name, "{}");
        }
        for (const auto& each : batch.events) {
            if (!m_over) {
                add(*each);
            }
        }
        // A silence is a chance to notice that the Agent has been deleted.
        if (!m_over && (batch.missedEvents || batch.events.empty())) {
            const auto input = m_call.invoke(rpc::queueGet, {m_inputId});
            if (input) {
                tell(*input);
            }
            m_over = m_over || !input;
        }
    }

private:
    void add(const PublishedEvent& published) {
        if (published.type == event::inputUpdated.name) {
            // A turn that has started ends with its own event, also when it parks its input.
            const auto input = fromJsonText<Input>(published.data);
            if (input.id == m_inputId && !m_started && input.state != InputState::Waiting) {
                tell(input);
            }
            return;
        }
        const bool ends = published.type == event::turnEnded.name;
        if (ends || published.type == event::turnStarted.name) {
            m_started = stringAt(fromJsonText<Json>(published.data), "inputId") == m_inputId;
            m_over = m_started && ends;
        }
        if (m_started && !published.chatOnly.empty()) {
            addLine(published.type, published.data);
        }
    }

    void tell(const Input& input) {
        addLine(event::inputUpdated.name, toJsonText(input));
        m_started = input.state == InputState::Started;
        m_over = !m_started && input.state != InputState::Waiting;
    }

    void addLine(std::string_view type, std::string_view data) {
        m_lines += fmt::format(R"({{"type":"{}","data":{}}})", type, data) + '\n';
    }

    const Call& m_call;
    std::string m_inputId;
    std::string m_lines;
    bool m_started = false;
    bool m_over = false;
};

Outcome<Reply> serveChat(const Call& call, const ChatParams& params) {
    const auto agent = TRY(call.invoke(rpc::agentGet, {params.agent}));
    const bool attended = params.attended || call.visitor.inBrowser;
    call.caller.seat->subscribe({{agent.id}, attended ? Presence::Chats : Presence::None});
    // Before the message, so that nothing of its turn is missed.
    const auto feed = call.site.feeds.open(call.caller.seat);
    const staging::Place place(call.site.services.home);
    const auto files = TRY(unpack(place.path(), params.attachments));
    const auto input = call.invoke(rpc::chatSend, {agent.id, params.message, params.id, files});
    if (!input) {
        const bool isQueueFull =
            input.error().code == ErrorCode::LimitExceeded && params.message.size() <= maxMessageBytes;
        return std::unexpected(isQueueFull ? Refusal(429, input.error()) : Refusal(input.error()));
    }
    if (input->state == InputState::Held || !params.wait) {
        return jsonReply(toJson(*input), input->state == InputState::Held ? 202 : 200);
    }
    const auto stream = [call, feed, sent = *input](Outlet& outlet) {
        TurnLines turn(call, sent);
        if (outlet.write(turn.takeLines()) && !turn.isOver()) {
            call.follow(*feed, outlet, [&](const Feed::Batch& batch) {
                turn.add(batch);
                return outlet.write(turn.takeLines()) && !turn.isOver();
            });
        }
    };
    return Reply{.type = std::string(linesType), .stream = stream};
}

} // namespace

Operation chatOperation() {
    auto operation = ownOperation<ChatLine>("POST", "/api/agents/{agent}/chat", std::string(rpc::chatSend.name),
                                            "Sends a message, and streams the events of its turn", serveChat);
    operation.mediaType = linesType;
    operation.maxBodyBytes = maxChatBodyBytes;
    return operation;
}

} // namespace bazilion::rest
