#include "service/telegram/updates.h"

#include "core/text/strings.h"

namespace bazilion::telegram {
namespace {

void readSender(Incoming& incoming, const Json& user) {
    constexpr std::size_t maxNameBytes = 200;
    const auto& handle = stringAt(user, "username");
    const auto name = stringAt(user, "first_name") + ' ' + stringAt(user, "last_name");
    incoming.senderId = integerAt(user, "id");
    incoming.senderName = headline(name, maxNameBytes) + (handle.empty() ? "" : " (@" + handle + ')');
}

void readWhere(Incoming& incoming, const Json& message) {
    const auto& chat = memberOf(message, "chat");
    // Outside a topic, the thread is that of a reply.
    incoming.place = {integerAt(chat, "id"),
                      flagAt(message, "is_topic_message") ? integerAt(message, "message_thread_id") : 0};
    incoming.isPrivate = stringAt(chat, "type") == "private";
    incoming.isForum = flagAt(chat, "is_forum");
    incoming.group = incoming.isPrivate ? "" : stringAt(chat, "title");
    incoming.messageId = integerAt(message, "message_id");
}

std::optional<IncomingFile> fileInMessage(const Json& message) {
    // An animation comes as a document too.
    constexpr std::array<std::pair<const char*, const char*>, 8> kinds{{{"photo", "photo.jpg"},
                                                                        {"document", "file"},
                                                                        {"audio", "audio.mp3"},
                                                                        {"video", "video.mp4"},
                                                                        {"animation", "animation.mp4"},
                                                                        {"voice", "voice.ogg"},
                                                                        {"video_note", "video.mp4"},
                                                                        {"sticker", "sticker"}}};
    for (const auto& [member, usualName] : kinds) {
        const auto* file = &memberOf(message, member);
        if (file->is_array() && !file->empty()) {
            file = &*std::max_element(file->begin(), file->end(), [](const Json& one, const Json& other) {
                return integerAt(one, "width") < integerAt(other, "width");
            });
        }
        if (const auto& id = stringAt(*file, "file_id"); !id.empty()) {
            const auto& name = stringAt(*file, "file_name");
            return IncomingFile{id, name.empty() ? usualName : name, integerAt(*file, "file_size")};
        }
    }
    return std::nullopt;
}

Incoming readUpdate(const Json& update) {
    Incoming incoming{.updateId = integerAt(update, "update_id")};
    if (const auto& press = memberOf(update, "callback_query"); press.is_object()) {
        readSender(incoming, memberOf(press, "from"));
        readWhere(incoming, memberOf(press, "message"));
        incoming.pressId = stringAt(press, "id");
        incoming.text = stringAt(press, "data");
        incoming.senderId = incoming.pressId.empty() ? 0 : incoming.senderId;
        return incoming;
    }
    const auto& message = memberOf(update, "message");
    readSender(incoming, memberOf(message, "from"));
    readWhere(incoming, message);
    incoming.repliesTo = integerAt(memberOf(message, "reply_to_message"), "message_id");
    incoming.text = stringAt(message, "text") + stringAt(message, "caption");
    incoming.album = stringAt(message, "media_group_id");
    incoming.isForwarded = memberOf(message, "forward_origin").is_object();
    incoming.isUnreadable =
        std::ranges::any_of(std::array{"checklist", "contact", "dice", "game", "location", "poll", "story"},
                            [&](const char* member) { return memberOf(message, member).is_object(); });
    if (auto file = fileInMessage(message)) {
        incoming.files.push_back(std::move(*file));
    }
    return incoming;
}

} // namespace

std::vector<Incoming> readUpdates(const Json& updates, std::int64_t first) {
    std::vector<Incoming> found;
    for (const auto& update : updates) {
        auto next = readUpdate(update);
        if (next.updateId < first || (!found.empty() && next.updateId <= found.back().updateId)) {
            continue;
        }
        if (next.album.empty() || found.empty() || found.back().album != next.album ||
            found.back().senderId != next.senderId) {
            found.push_back(std::move(next));
            continue;
        }
        auto& album = found.back();
        album.updateId = next.updateId;
        album.text += (album.text.empty() || next.text.empty() ? "" : "\n") + next.text;
        std::ranges::move(next.files, std::back_inserter(album.files));
    }
    return found;
}

std::optional<SlashCommand> commandIn(const Incoming& message) {
    const auto text = trimmed(message.text);
    const auto word = asciiLower(text.substr(0, text.find_first_of(" \t\n")));
    if (message.isForwarded || !message.files.empty() || word.size() < 2 || !word.starts_with('/') ||
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_@", 1) != std::string::npos) {
        return std::nullopt;
    }
    const auto at = std::min(word.find('@'), word.size());
    return SlashCommand{word.substr(1, at - 1), word.substr(std::min(at + 1, word.size())),
                        std::string(trimmed(text.substr(word.size())))};
}

} // namespace bazilion::telegram
