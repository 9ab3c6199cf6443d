#include "service/providers/endpoint.h"

#include "core/text/strings.h"
#include "service/providers/wire/http_model.h"

#include <QUrl>

#include <algorithm>

namespace bazilion {

const Dialect& dialectOf(WireApi api) {
    const std::array all{openai_chat::dialect, openai_responses::dialect, anthropic::dialect, google::dialect};
    return all.at(static_cast<std::size_t>(api))();
}

Result<std::string> normalisedUrl(std::string_view url, WireApi api) {
    url = trimmed(url);
    const QUrl parsed(QString::fromUtf8(url.data(), std::ssize(url)), QUrl::StrictMode);
    if (!parsed.userInfo().isEmpty() || parsed.hasQuery()) {
        return fail(ErrorCode::InvalidInput,
                    "The address holds a user name or a query, which would be stored in the clear. Leave it out, and "
                    "give the key as the key.");
    }
    if (!parsed.isValid() || parsed.host().isEmpty() || (parsed.scheme() != u"http" && parsed.scheme() != u"https")) {
        return fail(ErrorCode::InvalidInput,
                    "\"{}\" is not an http:// or https:// address. Write it like http://127.0.0.1:8080/v1",
                    headline(url, 200));
    }
    auto base = parsed.toEncoded(QUrl::RemoveFragment | QUrl::StripTrailingSlash).toStdString();
    if (base.ends_with('/')) {
        base.pop_back();
    }
    const auto& dialect = dialectOf(api);
    const auto suffix = std::ranges::find_if(
        dialect.suffixes, [&](std::string_view each) { return parsed.path().size() > 1 && base.ends_with(each); });
    if (suffix != dialect.suffixes.end()) {
        return base.substr(0, base.size() - suffix->size());
    }
    if (parsed.path().size() > 1) {
        return base;
    }
    return base + (parsed.host().endsWith(u".openai.azure.com") ? "/openai" : "") + std::string(dialect.defaultPath);
}

Result<std::string> normalisedKey(std::string_view key) {
    constexpr std::size_t maxKeyBytes = 16 * 1024;
    key = trimmed(withoutBom(key));
    if (key.size() > maxKeyBytes || !std::ranges::all_of(key, [](char each) { return each > ' ' && each < 0x7F; })) {
        return fail(ErrorCode::InvalidInput,
                    "A key is one word of printable ASCII, of at most 16 KiB. Paste the key alone.");
    }
    return std::string(key);
}

std::unique_ptr<Model> openModel(const Endpoint& endpoint, const ModelInfo& model, HttpClient& http,
                                 const Clock& clock) {
    return std::make_unique<HttpModel>(endpoint, model, http, clock);
}

} // namespace bazilion
