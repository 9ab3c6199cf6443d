#include "core/settings/catalogue.h"

#include "core/text/strings.h"

#include <QUrl>

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace bazilion {
namespace {

constexpr std::array catalogue{
    setting::bashApproval,        setting::bashSandbox,    setting::protectedSandbox,
    setting::sandboxImage,        setting::publicOrigin,   setting::maxRunningTurns,
    setting::policyEnforcement,   setting::maxHops,        setting::maxChainMessages,
    setting::idleSeconds,         setting::httpPort,       setting::browserEnabled,
    setting::allowPrivateNetwork, setting::braveKey,       setting::braveUrl,
    setting::searxngUrl,          setting::firecrawlKey,   setting::firecrawlUrl,
    setting::telegramToken,       setting::telegramApiUrl, setting::checkpointDays,
    setting::checkpointMebibytes,
};

std::optional<std::string> canonicalChoice(const SettingSpec& spec, std::string_view value) {
    auto lower = asciiLower(value);
    if (lower == "false" || lower == "0") {
        lower = "off";
    } else if (lower == "true" || lower == "1") {
        lower = "on";
    }
    const auto choices = split(spec.choices, ' ');
    return std::ranges::find(choices, lower) == choices.end() ? std::nullopt : std::optional(lower);
}

std::optional<std::string> canonicalNumber(const SettingSpec& spec, std::string_view value) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
    const bool valid = error == std::errc{} && end == value.end() && number >= spec.minimum && number <= spec.maximum;
    return valid ? std::optional(std::to_string(number)) : std::nullopt;
}

std::optional<std::string> canonicalOrigin(std::string_view value) {
    QUrl url(QString::fromUtf8(value.data(), std::ssize(value)), QUrl::StrictMode);
    if (!url.isValid() || url.scheme() != u"https" || url.host().isEmpty() || !url.userInfo().isEmpty() ||
        url.hasQuery() || url.hasFragment() || url.path().size() > 1) {
        return std::nullopt;
    }
    if (url.port() == 443) {
        url.setPort(-1);
    }
    return url.toEncoded(QUrl::RemovePath).toStdString();
}

std::optional<std::string> canonicalUrl(std::string_view value) {
    const QUrl url(QString::fromUtf8(value.data(), std::ssize(value)), QUrl::StrictMode);
    const bool valid = url.isValid() && (url.scheme() == u"http" || url.scheme() == u"https") &&
                       !url.host().isEmpty() && !url.hasQuery() && !url.hasFragment();
    const auto spelled = url.toEncoded().toStdString();
    return valid ? std::optional(spelled.substr(0, spelled.find_last_not_of('/') + 1)) : std::nullopt;
}

/// The error does not repeat the value.
Result<std::string> canonicalSecret(const SettingSpec& spec, std::string_view value) {
    constexpr std::size_t maxSecretBytes = 8192;
    value = trimmed(withoutBom(value));
    if (value.empty() || value.size() > maxSecretBytes ||
        !std::ranges::all_of(value, [](char character) { return character > ' ' && character <= '~'; })) {
        return fail(ErrorCode::InvalidInput, "{} must be one word of plain characters. Copy the key again, alone.",
                    spec.key);
    }
    return std::string(value);
}

} // namespace

std::span<const SettingSpec> allSettings() {
    return catalogue;
}

Result<SettingSpec> findSetting(std::string_view key) {
    const auto wanted = asciiLower(trimmed(key));
    for (const auto& spec : catalogue) {
        if (asciiLower(spec.key) == wanted) {
            return spec;
        }
    }
    return fail(ErrorCode::InvalidInput, "There is no setting \"{}\". See them all with: bazilion config list",
                headline(key, 80));
}

Result<std::string> canonicalValue(const SettingSpec& spec, std::string_view value) {
    value = trimmed(value);
    std::optional<std::string> canonical;
    std::string wanted;
    switch (spec.type) {
    case SettingType::Switch:
    case SettingType::Choice:
        canonical = canonicalChoice(spec, value);
        wanted = fmt::format("one of: {}", fmt::join(split(spec.choices, ' '), ", "));
        break;
    case SettingType::Number:
        canonical = canonicalNumber(spec, value);
        wanted = fmt::format("a whole number from {} to {}", spec.minimum, spec.maximum);
        break;
    case SettingType::Origin:
        canonical = canonicalOrigin(value);
        wanted = "an https:// origin with no path, such as https://agents.example.com";
        break;
    case SettingType::Image:
        canonical = isImageName(value) ? std::optional(std::string(value)) : std::nullopt;
        wanted = "an image name, such as debian:bookworm-slim";
        break;
    case SettingType::Url:
        canonical = canonicalUrl(value);
        wanted = "an http:// or https:// address with no query, such as http://127.0.0.1:8080";
        break;
    case SettingType::Secret: return canonicalSecret(spec, value);
    }
    if (!canonical) {
        return fail(ErrorCode::InvalidInput, "{} cannot be \"{}\". Use {}.", spec.key, headline(value, 80), wanted);
    }
    return *canonical;
}

bool isImageName(std::string_view name) {
    const auto isAlphanumeric = [](char character) { return std::isalnum(static_cast<unsigned char>(character)) != 0; };
    return !name.empty() && name.size() <= 512 && isAlphanumeric(name.front()) && !name.contains("..") &&
           std::ranges::all_of(name, [&](char character) {
               return isAlphanumeric(character) || std::string_view("._-:/@").contains(character);
           });
}

} // namespace bazilion
