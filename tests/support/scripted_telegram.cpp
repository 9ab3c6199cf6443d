#include "tests/support/scripted_telegram.h"

#include "core/text/strings.h"
#include "tests/support/loopback_server.h"
#include "tests/support/testing.h"

namespace bazilion::testing {
namespace {

constexpr std::int64_t firstUpdateId = 700'000;

Json botApiError(int code, const std::string& description) {
    return {{"ok", false}, {"error_code", code}, {"description", description}};
}

Json botApiResult(const Json& result) {
    return {{"ok", true}, {"result", result}};
}

Json telegramUser(std::int64_t id) {
    return {{"id", id}, {"is_bot", false}, {"first_name", id == ScriptedTelegram::owner ? "Olga" : "Sam"}};
}

Json telegramChat(std::int64_t id) {
    return id > 0 ? Json{{"id", id}, {"type", "private"}, {"first_name", "Olga"}}
                  : Json{{"id", id}, {"type", "supergroup"}, {"title", "Office"}, {"is_forum", true}};
}

ScriptedTelegram::Call readBotCall(const std::string& method, const httplib::Request& request) {
    ScriptedTelegram::Call call{.method = method,
                                .params = parseJson(request.body).value_or(Json::object()),
                                .time = std::chrono::steady_clock::now()};
    for (const auto& [name, part] : request.files) {
        if (!part.filename.empty()) {
            call.params[name] = part.filename;
            call.bytes = part.content;
        } else {
            call.params[name] = name.ends_with("_id") ? Json::parse(part.content) : Json(part.content);
        }
    }
    return call;
}

} // namespace

std::string ScriptedTelegram::Call::button(std::string_view label) const {
    for (const auto& row : arrayAt(memberOf(params, "reply_markup"), "inline_keyboard")) {
        for (const auto& each : row) {
            if (stringAt(each, "text") == label) {
                return stringAt(each, "callback_data");
            }
        }
    }
    throw std::runtime_error(fmt::format("There is no button {} in {}", label, toText(params)));
}

ScriptedTelegram::ScriptedTelegram() : m_server(std::make_unique<LoopbackServer>()) {
    m_server->Post("/bot([^/]+)/(\\w+)", [this](const httplib::Request& request, httplib::Response& response) {
        const auto body =
            request.matches[1] == token ? answer(request.matches[2], request) : botApiError(401, "Unauthorized");
        response.status = body.value("error_code", 200);
        response.set_content(toText(body), "application/json");
    });
    m_server->Get(fmt::format("/file/bot{}/files/(\\d+)", token),
                  [this](const httplib::Request& request, httplib::Response& response) {
                      const std::lock_guard lock(m_mutex);
                      response.set_content(m_files.at(std::stoul(request.matches[1])), "application/octet-stream");
                  });
    m_server->begin();
}

ScriptedTelegram::~ScriptedTelegram() {
    const std::lock_guard lock(m_mutex);
    m_closing = true;
    m_changed.notify_all();
}

std::string ScriptedTelegram::url() const {
    return m_server->url();
}

Json ScriptedTelegram::answer(const std::string& method, const httplib::Request& request) {
    auto call = readBotCall(method, request);
    std::unique_lock lock(m_mutex);
    if (auto& refusals = m_refusals[method]; !refusals.empty()) {
        m_calls.push_back(call);
        auto refusal = refusals.front();
        refusals.pop_front();
        return refusal;
    }
    auto body = perform(call);
    m_calls.push_back(call);
    if (m_held == method) {
        m_held.clear();
        m_changed.wait(lock, [this, before = m_releases] { return m_closing || m_releases > before; });
    }
    return method == "getUpdates" ? poll(call.params, lock) : body;
}

Json ScriptedTelegram::poll(const Json& params, std::unique_lock<std::mutex>& lock) {
    if (const auto offset = integerAt(params, "offset"); offset > firstUpdateId) {
        m_confirmed = std::max(m_confirmed, static_cast<std::size_t>(offset - firstUpdateId));
    }
    m_mostPolls = std::max(m_mostPolls, ++m_polls);
    m_changed.wait_for(lock, std::chrono::seconds(integerAt(params, "timeout")), [this] {
        return m_closing || m_updates.size() > m_confirmed || !m_refusals["getUpdates"].empty();
    });
    --m_polls;
    if (const auto& refusals = m_refusals["getUpdates"]; !refusals.empty()) {
        return refusals.front();
    }
    auto waiting = Json::array();
    for (auto index = m_confirmed; index < m_updates.size() && waiting.size() < params.value("limit", 100U); ++index) {
        waiting.push_back(m_updates[index]);
    }
    return botApiResult(waiting);
}

Json ScriptedTelegram::perform(Call& call) {
    const auto& params = call.params;
    if (call.method == "getMe") {
        return botApiResult({{"id", 4711}, {"is_bot", true}, {"first_name", "Team"}, {"username", "TeamBot"}});
    }
    if (call.method == "getFile") {
        return botApiResult({{"file_path", "files/" + stringAt(params, "file_id")}});
    }
    if (call.method == "createForumTopic") {
        call.messageId = ++m_lastId;
        return botApiResult({{"message_thread_id", call.messageId}, {"name", params.at("name")}});
    }
    if (call.method == "sendMessage") {
        const auto& text = stringAt(params, "text");
        const auto shown = stringAt(params, "parse_mode") == "HTML" ? shownByTelegram(text) : text;
        if (!shown || trimmed(*shown).empty() || utf16Length(*shown) > 4096) {
            return botApiError(400, shown ? "Bad Request: message is empty or too long"
                                          : "Bad Request: can't parse entities");
        }
        for (const auto& row : arrayAt(memberOf(params, "reply_markup"), "inline_keyboard")) {
            if (std::ranges::any_of(row,
                                    [](const Json& each) { return stringAt(each, "callback_data").size() > 64; })) {
                return botApiError(400, "Bad Request: BUTTON_DATA_INVALID");
            }
        }
        call.text = *shown;
    } else if (call.method != "sendPhoto" && call.method != "sendDocument") {
        return botApiResult(true);
    }
    call.messageId = ++m_lastId;
    return botApiResult({{"message_id", call.messageId}});
}

void ScriptedTelegram::push(const char* kind, Json content) {
    const std::lock_guard lock(m_mutex);
    if (content.contains("date")) {
        content["message_id"] = ++m_lastId;
    }
    m_updates.push_back({{"update_id", firstUpdateId + std::ssize(m_updates)}, {kind, std::move(content)}});
    m_changed.notify_all();
}

void ScriptedTelegram::receive(const Json& members, std::int64_t sender) {
    Json message{{"date", 1}, {"from", telegramUser(sender)}, {"chat", telegramChat(sender)}};
    message.update(members);
    push("message", message);
}

void ScriptedTelegram::sayInForum(std::int64_t topic, const std::string& text, std::int64_t sender) {
    Json members{{"text", text}, {"chat", telegramChat(forum)}};
    if (topic != 0) {
        members.update({{"message_thread_id", topic}, {"is_topic_message", true}});
    }
    receive(members, sender);
}

void ScriptedTelegram::press(const Call& message, std::string_view label, std::int64_t sender) {
    const Json original{
        {"message_id", message.messageId}, {"date", 1}, {"chat", telegramChat(integerAt(message.params, "chat_id"))}};
    push("callback_query", {{"id", "press"},
                            {"from", telegramUser(sender)},
                            {"chat_instance", "1"},
                            {"message", original},
                            {"data", message.button(label)}});
}

Json ScriptedTelegram::addFile(const std::string& bytes) {
    const std::lock_guard lock(m_mutex);
    const auto id = std::to_string(m_files.size());
    m_files.push_back(bytes);
    return {{"file_id", id}, {"file_unique_id", id}, {"file_size", bytes.size()}};
}

void ScriptedTelegram::refuse(const std::string& method, int code, const std::string& description, int times,
                              int retryAfter) {
    auto body = botApiError(code, description);
    if (retryAfter > 0) {
        body["parameters"] = {{"retry_after", retryAfter}};
    }
    const std::lock_guard lock(m_mutex);
    std::fill_n(std::back_inserter(m_refusals[method]), times, body);
    m_changed.notify_all();
}

void ScriptedTelegram::stopRefusing(const std::string& method) {
    const std::lock_guard lock(m_mutex);
    m_refusals[method].clear();
}

void ScriptedTelegram::hold(const std::string& method) {
    const std::lock_guard lock(m_mutex);
    m_held = method;
}

void ScriptedTelegram::release() {
    const std::lock_guard lock(m_mutex);
    ++m_releases;
    m_changed.notify_all();
}

std::vector<ScriptedTelegram::Call> ScriptedTelegram::calls(std::string_view method) const {
    const std::lock_guard lock(m_mutex);
    std::vector<Call> found;
    std::ranges::copy_if(m_calls, std::back_inserter(found),
                         [&](const Call& call) { return method.empty() || call.method == method; });
    return found;
}

std::vector<std::string> ScriptedTelegram::texts() const {
    std::vector<std::string> found;
    for (const auto& call : calls("sendMessage")) {
        if (call.messageId != 0) {
            found.push_back(call.text);
        }
    }
    return found;
}

ScriptedTelegram::Call ScriptedTelegram::await(std::string_view part) {
    Call found;
    if (!eventually([&] {
            return std::ranges::any_of(calls("sendMessage"), [&](const Call& call) {
                found = call;
                return call.messageId != 0 && call.text.contains(part) &&
                       std::ranges::count(m_awaited, call.messageId) == 0;
            });
        })) {
        throw std::runtime_error(fmt::format("No new message has \"{}\":\n{}", part, fmt::join(texts(), "\n")));
    }
    m_awaited.push_back(found.messageId);
    return found;
}

ScriptedTelegram::Call ScriptedTelegram::awaitCall(std::string_view method, std::size_t count) const {
    if (!eventually([&] { return calls(method).size() >= count; })) {
        throw std::runtime_error(
            fmt::format("There is no call {} of {}:\n{}", count, method, fmt::join(texts(), "\n")));
    }
    return calls(method).at(count - 1);
}

void ScriptedTelegram::awaitConfirmed() const {
    if (!eventually([this] {
            const std::lock_guard lock(m_mutex);
            return m_confirmed == m_updates.size();
        })) {
        throw std::runtime_error("An update was never confirmed");
    }
}

std::vector<Json> ScriptedTelegram::updates() const {
    const std::lock_guard lock(m_mutex);
    return m_updates;
}

int ScriptedTelegram::mostPollsAtOnce() const {
    const std::lock_guard lock(m_mutex);
    return m_mostPolls;
}

} // namespace bazilion::testing
