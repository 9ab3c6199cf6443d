#pragma once

#include "core/base/json.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>

namespace httplib {
struct Request;
} // namespace httplib

namespace bazilion::testing {

class LoopbackServer;

/// What a reader sees of Telegram's HTML. Nothing where Telegram would refuse it.
std::optional<std::string> shownByTelegram(std::string_view html);
std::size_t utf16Length(std::string_view text);

/// A Bot API server for one bot, on a free loopback port. As the real one does, it keeps an update until an offset
/// confirms it, holds a poll open, and refuses a text that is malformed, blank or too long.
class ScriptedTelegram {
public:
    static constexpr auto token = "4711:scripted-TOKEN_of-a-test";
    static constexpr std::int64_t owner = 1001;
    static constexpr std::int64_t forum = -1002003004005;

    struct Call {
        std::string method;
        Json params;                ///< An upload has its file's name in the file's place.
        std::string bytes;          ///< Of that file.
        std::string text;           ///< As it shows.
        std::int64_t messageId = 0; ///< Only if it was accepted.
        std::chrono::steady_clock::time_point time;

        /// The data of the button with this label.
        std::string button(std::string_view label) const;
    };

    ScriptedTelegram();
    ~ScriptedTelegram();

    std::string url() const;

    /// `members` go into a message in the sender's private chat, and may replace that.
    void receive(const Json& members, std::int64_t sender = owner);
    void say(const std::string& text, std::int64_t sender = owner) { receive({{"text", text}}, sender); }
    void sayInForum(std::int64_t topic, const std::string& text, std::int64_t sender = owner);
    void press(const Call& message, std::string_view label, std::int64_t sender = owner);
    /// Returns its description, as a message holds it.
    Json addFile(const std::string& bytes);

    /// The next calls of this method get the error.
    void refuse(const std::string& method, int code, const std::string& description, int times = 1, int retryAfter = 0);
    void stopRefusing(const std::string& method);
    /// The next call of this method takes effect, and gets no answer until `release`.
    void hold(const std::string& method);
    void release();

    /// Of this method, or of all.
    std::vector<Call> calls(std::string_view method = {}) const;
    /// Of the messages that were accepted.
    std::vector<std::string> texts() const;
    /// Waits for the first accepted message that holds `part` and that no earlier wait has returned.
    Call await(std::string_view part);
    /// Waits for that many calls of the method, and returns the last.
    Call awaitCall(std::string_view method, std::size_t count = 1) const;
    /// Waits until every update has been confirmed.
    void awaitConfirmed() const;
    /// Every one so far.
    std::vector<Json> updates() const;
    int mostPollsAtOnce() const;

private:
    Json answer(const std::string& method, const httplib::Request& request);
    Json poll(const Json& params, std::unique_lock<std::mutex>& lock);
    Json perform(Call& call);
    void push(const char* kind, Json content);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Json> m_updates;
    std::size_t m_confirmed = 0;
    std::vector<Call> m_calls;
    std::vector<std::int64_t> m_awaited;
    std::map<std::string, std::deque<Json>> m_refusals;
    std::vector<std::string> m_files;
    std::string m_held;
    int m_releases = 0;
    std::int64_t m_lastId = 0;
    int m_polls = 0;
    int m_mostPolls = 0;
    bool m_closing = false;
    std::unique_ptr<LoopbackServer> m_server;
};

} // namespace bazilion::testing
