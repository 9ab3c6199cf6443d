#include "service/providers/failures.h"

#include "core/text/redactor.h"
#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {
namespace {

constexpr std::size_t maxQuotedBytes = 500;

template <class... Args>
ModelFailure providerFailure(bool transient, fmt::format_string<Args...> message, Args&&... args) {
    return {fail(ErrorCode::ProviderFailed, message, std::forward<Args>(args)...).error(), transient};
}

/// Servers put their words in `error.message`, `error`, `message` or `detail`; Gemini wraps that in a list.
std::string wordsIn(const Json& body) {
    if (body.is_string()) {
        return body.get<std::string>();
    }
    if (body.is_array() && !body.empty()) {
        return wordsIn(body.front());
    }
    for (const auto* name : {"error", "message", "detail"}) {
        if (const Json& member = memberOf(body, name); !member.is_null()) {
            return wordsIn(member);
        }
    }
    return toText(body);
}

std::string quoteServer(const Endpoint& endpoint, std::string_view words) {
    Redactor redactor;
    redactor.add(endpoint.key);
    const auto line = headline(replaceAll(redactor.apply(words), "\n", " "), maxQuotedBytes);
    return line.empty() || line.starts_with('<') ? "" : fmt::format(": \"{}\"", line);
}

bool saysOverflow(std::string_view words) {
    return mentionsAny(words, {"context length", "context size", "context window", "context_length_exceeded",
                               "prompt is too long", "prompt too long", "maximum prompt length",
                               "maximum number of tokens allowed", "reduce the length of the messages",
                               "maximum allowed input length", "model token limit"});
}

/// Errors inside a stream have a name, and seldom a status.
long statusOfNamed(const Json& error) {
    const auto name = stringAt(error, "type") + ' ' + stringAt(error, "code");
    if (mentionsAny(name, {"authentication", "permission"})) {
        return 401;
    }
    return mentionsAny(name, {"invalid_", "image", "policy"}) ? 400 : 500;
}

ModelFailure adviceFor(const Endpoint& endpoint, long status, const std::string& what, std::string_view words) {
    const auto said = what + quoteServer(endpoint, words);
    // Google answers a wrong key with 400.
    if (status == 401 || status == 403 || mentionsAny(words, {"api key not valid"})) {
        const auto* remedy = endpoint.key.empty() ? "It needs a key. Add one" : "Check its key";
        return endpoint.provider.empty()
                   ? providerFailure(false, "{}. {}.", said, remedy)
                   : providerFailure(false, "{}. {} in Settings, or with: bazilion provider add {} --key-stdin", said,
                                     remedy, endpoint.provider);
    }
    if (status == 413 || (status != 429 && saysOverflow(words))) {
        auto failure = providerFailure(false,
                                       "{}. The conversation does not fit the model, and compacting cannot make it "
                                       "fit. Send less at once, start a new "
                                       "conversation, or choose a model with a larger context window.",
                                       said);
        failure.overflow = true;
        return failure;
    }
    // Google words its limit for a minute as OpenAI words an empty account.
    if (status == 402 || (mentionsAny(words, {"insufficient_quota", "check your plan and billing", "credit balance"}) &&
                          !mentionsAny(words, {"retry in"}))) {
        return providerFailure(false, "{}. Check the account's credit.", said);
    }
    if (status == 404 || status == 405) {
        return providerFailure(false, "{}. Check the model's name, and the address {}", said, endpoint.url);
    }
    const bool transient = status == 408 || status == 409 || status == 429 || status >= 500;
    return providerFailure(transient, "{}.{}", said, transient ? "" : " Check the Agent's model and reasoning level.");
}

ModelFailure classify(const Endpoint& endpoint, long status, const std::string& what, std::string_view words) {
    auto failure = adviceFor(endpoint, status, what, words);
    failure.serverWords = words.substr(0, maxQuotedBytes);
    return failure;
}

} // namespace

ModelFailure connectionFailure(const Endpoint& endpoint, const HttpFailure& failure) {
    if (failure.kind == HttpFailure::Kind::Unreachable) {
        return providerFailure(failure.mayPass,
                               "Cannot reach {} ({}). Check the address, and that the server is running.", endpoint.url,
                               failure.cause);
    }
    return providerFailure(true, "The connection to {} broke: {}.", endpoint.url, failure.cause);
}

ModelFailure refusalFailure(const Endpoint& endpoint, const HttpResponse& response, Timestamp now) {
    if (response.status / 100 == 3) {
        return providerFailure(false, "{} redirects to {}. Give the provider that address if you trust it.",
                               endpoint.url, headline(response.location, 200));
    }
    const auto body = parseJson(response.body);
    auto failure = classify(endpoint, response.status, fmt::format("{} answered {}", endpoint.url, response.status),
                            body ? wordsIn(*body) : response.body);
    failure.retryAt = response.retryAt(now);
    // Google names the wait in the body alone, as "37s".
    for (const Json& detail : body ? arrayAt(memberOf(*body, "error"), "details") : Json::array()) {
        if (const auto& delay = stringAt(detail, "retryDelay"); delay.ends_with('s') && !failure.retryAt) {
            failure.retryAt = HttpResponse{.retryAfter = delay.substr(0, delay.size() - 1)}.retryAt(now);
        }
    }
    return failure;
}

ModelFailure streamFailure(const Endpoint& endpoint, const Json& error) {
    const Json& inner = memberOf(error, "error");
    const Json& details = inner.is_object() ? inner : error;
    const auto code = integerAt(details, "code");
    return classify(endpoint, code >= 400 && code < 600 ? code : statusOfNamed(details),
                    fmt::format("{} reported an error", endpoint.url), wordsIn(error));
}

ModelFailure nonsenseFailure(const Endpoint& endpoint, std::string_view what) {
    return providerFailure(false, "{} answered, but {}. Check that this address speaks the {} API.", endpoint.url, what,
                           nameOf(endpoint.api));
}

bool mentionsAny(std::string_view words, std::initializer_list<std::string_view> phrases) {
    const auto lower = asciiLower(words);
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return lower.contains(phrase); });
}

} // namespace bazilion
