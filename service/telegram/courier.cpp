#include "service/telegram/courier.h"

#include "core/text/base64.h"
#include "core/text/strings.h"
#include "service/domain/results/contents.h"
#include "service/domain/telegram/account.h"
#include "service/domain/telegram/cards.h"
#include "service/telegram/alerts.h"

namespace bazilion::telegram {
namespace {

constexpr std::string_view repeatMark = "(Sent again: you may have this already.)\n";

Json paramsForPlace(Place place) {
    Json params{{"chat_id", place.chatId}};
    if (place.topicId != 0) {
        params["message_thread_id"] = place.topicId;
    }
    return params;
}

Result<Upload> uploadOf(const Home& home, const Parcel& parcel) {
    Upload upload{.field = std::string(nameOf(parcel.kind))};
    if (parcel.file) {
        upload.name = parcel.file->name;
        upload.bytes = TRY(results::bytesOf(home, *parcel.file));
    } else {
        const auto image = parcel.image.value_or(ImageData());
        upload.name = replaceAll(image.mimeType, "/", ".");
        upload.bytes = fromBase64(image.data);
    }
    return upload;
}

Status recordSent(Transaction& tx, const outbox::Entry& entry, const Json& result) {
    const auto& parcel = entry.parcel;
    TRY(outbox::remove(tx, entry));
    if (parcel.kind == ParcelKind::Topic) {
        return seatAgent(tx, {parcel.place.chatId, integerAt(result, "message_thread_id")}, parcel.group,
                         parcel.agentId);
    }
    return cards::posted(tx, parcel.card, parcel.place, integerAt(result, "message_id"));
}

bool isAboutThePlace(const ApiFailure& refusal) {
    return refusal.status == 403 ||
           std::ranges::any_of(std::array{"thread not found", "topic_", "chat not found", "upgraded", "enough rights"},
                               [&](const char* words) { return refusal.mentions(words); });
}

/// Tries another form or place where there is one. Each of those steps can be taken only once.
Status recordRefusal(Transaction& tx, outbox::Entry entry, const ApiFailure& refusal) {
    auto& parcel = entry.parcel;
    const Place privateChat{TRY(accountOf(tx)).ownerId.value_or(0)};
    if (parcel.kind == ParcelKind::Topic) {
        TRY(outbox::remove(tx, entry));
        return outbox::say(tx, parcel.place,
                           fmt::format("The topic {} could not be made ({}). Make this bot an administrator who may "
                                       "manage topics, and send /topics again.",
                                       parcel.plain, refusal.cause));
    }
    // Such a photo is followed by its document.
    if (parcel.kind == ParcelKind::Withdrawal || (parcel.kind == ParcelKind::Photo && parcel.file)) {
        return outbox::remove(tx, entry);
    }
    if (isAboutThePlace(refusal) && parcel.place != privateChat) {
        // A closed topic can be opened again, and rights can be given.
        const bool mayPass = refusal.mentions("topic_closed") || refusal.mentions("enough rights");
        const auto refusing = std::exchange(parcel.place, privateChat);
        TRY(mayPass ? Status() : forgetPlace(tx, refusing));
    } else if (refusal.status == 400 && !parcel.html.empty()) {
        parcel.html.clear();
    } else if (refusal.status == 400 && parcel.kind == ParcelKind::Photo) {
        parcel.kind = ParcelKind::Document;
    } else {
        return outbox::giveUp(tx, entry, fmt::format("It was refused: {}.", refusal.cause));
    }
    return outbox::putBack(tx, entry);
}

} // namespace

void Bell::ring() {
    const std::lock_guard lock(m_mutex);
    m_armed.request_stop();
}

std::stop_source Bell::arm() {
    const std::lock_guard lock(m_mutex);
    m_armed = {};
    return m_armed;
}

Courier::Courier(Services& services, BotApi& api, Health& health, Bell& bell)
    : m_services(services), m_api(api), m_health(health), m_bell(bell), m_thread([this](std::stop_token stop) {
          run(std::move(stop));
          m_ended.set_value();
      }) {}

Courier::~Courier() {
    m_thread.request_stop();
    m_ended.get_future().wait_for(std::chrono::seconds(3));
    m_abort.request_stop();
    m_thread.join();
    m_health.reportSending({});
}

void Courier::run(std::stop_token stop) {
    auto& clock = m_services.clock;
    Backoff backoff;
    m_bell.attentionChanged = true;
    while (!stop.stop_requested()) {
        if (const auto quietUntil = m_api.quietUntil(); quietUntil > clock.now()) {
            clock.sleepUntil(quietUntil, stop);
            continue;
        }
        auto rung = m_bell.arm();
        const auto next = takeNext();
        std::optional<ApiFailure> trouble;
        if (!next) {
            trouble = ApiFailure{.cause = next.error().message};
        } else if (*next) {
            trouble = deliver(**next, stop);
        }
        if (trouble) {
            m_health.reportSending(fmt::format("Sending waits: {}", trouble->cause));
            clock.sleepUntil(backoff.next(clock, trouble->retryAt), stop);
            continue;
        }
        backoff.reset();
        m_health.reportSending({});
        if (!*next) {
            const std::stop_callback onStop(stop, [&] { rung.request_stop(); });
            clock.sleepUntil(showTyping(stop), rung.get_token());
        }
    }
}

Result<std::optional<outbox::Entry>> Courier::takeNext() {
    const bool hasNews = m_bell.attentionChanged.exchange(false);
    auto next = m_services.database.write([&](Transaction& tx) -> Result<std::optional<outbox::Entry>> {
        TRY(hasNews ? followAttention(tx, m_services.commands.list()) : Status());
        return outbox::take(tx);
    });
    if (!next && hasNews) {
        m_bell.attentionChanged = true;
    }
    return next;
}

std::optional<ApiFailure> Courier::deliver(const outbox::Entry& entry, std::stop_token stop) {
    using enum ApiFailure::Kind;
    constexpr int maxServerErrors = 8;
    auto outcome = send(entry.parcel);
    // What a server that is otherwise well keeps failing on must not hold up all that follows.
    m_serverErrors =
        !outcome && outcome.error().kind == Passing && outcome.error().status >= 500 ? m_serverErrors + 1 : 0;
    if (m_serverErrors >= maxServerErrors) {
        m_serverErrors = 0;
        outcome.error().kind = m_api.call("getMe", Json::object(), stop) ? Refused : Passing;
    }
    const auto record = [&](Transaction& tx) -> Status {
        if (outcome) {
            return recordSent(tx, entry, *outcome);
        }
        switch (outcome.error().kind) {
        case Passing: return outbox::putBack(tx, entry);
        case Refused: return recordRefusal(tx, entry, outcome.error());
        case Unknown: break;
        }
        return {};
    };
    // An outcome that is known must not become unknown because the disk is full for a while.
    for (Backoff backoff; !m_services.database.cleanUp(record);) {
        if (!m_services.clock.sleepUntil(backoff.next(m_services.clock), stop)) {
            break;
        }
    }
    m_typingEnds = {};
    return outcome || outcome.error().kind == Refused ? std::nullopt : std::optional(outcome.error());
}

ApiResult<Json> Courier::send(const Parcel& parcel) {
    const auto stop = m_abort.get_token();
    const std::string mark(parcel.isRepeat ? repeatMark : "");
    auto params = paramsForPlace(parcel.place);
    switch (parcel.kind) {
    case ParcelKind::Topic: params["name"] = parcel.plain; return m_api.call("createForumTopic", params, stop);
    case ParcelKind::Withdrawal:
        return m_api.call("editMessageReplyMarkup",
                          {{"chat_id", parcel.place.chatId},
                           {"message_id", parcel.messageId},
                           {"reply_markup", {{"inline_keyboard", Json::array()}}}},
                          stop);
    case ParcelKind::Text:
        params["text"] = mark + (parcel.html.empty() ? parcel.plain : parcel.html);
        // For a preview Telegram would fetch whatever address a model has written.
        params["link_preview_options"] = {{"is_disabled", true}};
        if (!parcel.html.empty()) {
            params["parse_mode"] = "HTML";
        }
        if (!parcel.keyboard.empty()) {
            params["reply_markup"] = {{"inline_keyboard", toJson(parcel.keyboard)}};
        }
        return m_api.call("sendMessage", params, stop);
    case ParcelKind::Photo:
    case ParcelKind::Document: break;
    }
    const auto upload = uploadOf(m_services.home, parcel);
    if (!upload) {
        return std::unexpected(
            ApiFailure{.kind = ApiFailure::Kind::Refused, .cause = "the file is deleted or damaged"});
    }
    if (const auto caption = mark + parcel.plain; !caption.empty()) {
        params["caption"] = caption;
    }
    return m_api.upload(parcel.kind == ParcelKind::Photo ? "sendPhoto" : "sendDocument", params, *upload, stop);
}

Timestamp Courier::showTyping(std::stop_token stop) {
    // Telegram shows it for five seconds, or until the next message.
    constexpr std::chrono::seconds typingLasts(5);
    const auto now = m_services.clock.now();
    const auto places = m_services.database.read(busyPlaces).value_or(std::vector<Place>());
    if (places.empty()) {
        return now + std::chrono::years(1);
    }
    if (now >= m_typingEnds) {
        m_typingEnds = now + typingLasts;
        for (const auto place : places) {
            auto params = paramsForPlace(place);
            params["action"] = "typing";
            if (!m_api.call("sendChatAction", params, stop)) {
                break;
            }
        }
    }
    return m_typingEnds;
}

} // namespace bazilion::telegram
