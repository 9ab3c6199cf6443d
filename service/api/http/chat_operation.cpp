#include "service/api/http/operation.h"

namespace bazilion::rest {
namespace {

/// Room for one file of the largest size in Base64, and a message.
constexpr std::size_t maxChatBodyBytes = 48 * 1024 * 1024;
constexpr std::string_view linesType = "application/x-ndjson";

struct UploadParams {
    std::string name;
    std::string data;

    static constexpr auto fields() {
        return std::tuple{field("name", &UploadParams::name), field("data", &UploadParams::data, "Base64")};
    }
};

struct ChatFile {
    std::string name;
    std::optional<std::string> data;
    std::optional<std::string> upload;

    static constexpr auto fields() {
        return std::tuple{field("name", &ChatFile::name), field("data", &ChatFile::data, "Base64"),
                          field("upload", &ChatFile::upload, "In place of data, the id from POST /api/uploads")};
    }
};

struct ChatParams {
    std::string agent;
    std::string message;
    std::optional<std::string> id;
    std::vector<ChatFile> attachments;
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

Outcome<Reply> serveUpload(const Call& call, const UploadParams& params) {
    const auto file = TRY(Uploads::save(call.site.services.home, params.name, params.data));
    const auto id = call.site.uploads.add(file, call.site.services.clock.now());
    if (!id) {
        return std::unexpected(Refusal(429, id.error()));
    }
    return jsonReply(toJson(ChatFile{.name = params.name, .upload = *id}));
}

struct MessageFiles {
    std::vector<Uploads::File> held;
    std::vector<AttachParams> attachments;
};

Result<MessageFiles> filesOf(const Call& call, const ChatParams& params) {
    if (params.attachments.size() > maxAttachments) {
        return fail(ErrorCode::LimitExceeded, "The message has {} files, and the limit is {}. Send them in several.",
                    params.attachments.size(), maxAttachments);
    }
    // A message that is sent again needs no files, and its uploads are gone.
    const bool isRepeated = params.id && !params.attachments.empty() && call.invoke(rpc::queueGet, {*params.id});
    MessageFiles files;
    for (const auto& [name, data, upload] : params.attachments) {
        if (data.has_value() == upload.has_value()) {
            return fail(ErrorCode::InvalidInput, R"(An attachment needs one of "data" and "upload".)");
        }
        if (!isRepeated) {
            files.held.push_back(
                TRY(data ? Uploads::save(call.site.services.home, name, *data) : call.site.uploads.find(*upload)));
        }
        files.attachments.push_back({isRepeated ? Path() : files.held.back()->path(), name});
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
    const auto files = TRY(filesOf(call, params));
    const auto input = call.invoke(rpc::chatSend, {agent.id, params.message, params.id, files.attachments});
    if (!input) {
        const bool isQueueFull =
            input.error().code == ErrorCode::LimitExceeded && params.message.size() <= maxMessageBytes;
        return std::unexpected(isQueueFull ? Refusal(429, input.error()) : Refusal(input.error()));
    }
    for (const auto& file : params.attachments) {
        call.site.uploads.remove(file.upload.value_or(""));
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

Operation uploadOperation() {
    auto operation =
        ownOperation<ChatFile>("POST", "/api/uploads", "http.upload",
                               "Takes one file for a later message, and returns its attachment", serveUpload);
    operation.maxBodyBytes = maxChatBodyBytes;
    return operation;
}

} // namespace bazilion::rest
