#include "service/tools/secret_variables.h"

#include "core/text/redactor.h"
#include "core/text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace bazilion {
namespace {

bool namesASecret(std::string_view name) {
    const auto lower = asciiLower(name);
    const auto lastWord = split(lower, '_').back();
    // These say where a credential is, or how it is handled.
    if (std::ranges::count(spellings("file", "path", "dir", "url", "enabled"), lastWord) > 0) {
        return false;
    }
    const bool endsInSecret =
        lower != lastWord && std::ranges::count(spellings("key", "pass", "pwd", "pat"), lastWord) > 0;
    return endsInSecret || (lower + '_').contains("token_") ||
           std::ranges::any_of(
               spellings("secret", "password", "passwd", "passphrase", "apikey", "api_key", "access_key"),
               [&](std::string_view word) { return lower.contains(word); });
}

/// The password of `scheme://user:password@host`.
std::string_view passwordIn(std::string_view value) {
    const auto scheme = value.find("://");
    auto authority = scheme == std::string_view::npos ? "" : value.substr(scheme + 3);
    authority = authority.substr(0, authority.find('/'));
    const auto login = authority.contains('@') ? authority.substr(0, authority.rfind('@')) : "";
    return login.contains(':') ? login.substr(login.find(':') + 1) : "";
}

/// A stock password such as "postgres" is also an ordinary word in a project, where replacing it would mislead.
bool isPlainWord(std::string_view value) {
    constexpr std::size_t longestWord = 10;
    return value.size() <= longestWord &&
           value.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

/// No path, address or reference to a variable.
bool mayBeKey(std::string_view value) {
    const auto extension = asciiLower(value.substr(std::min(value.rfind('.'), value.size())));
    const auto ofFiles = spellings(".json", ".yaml", ".yml", ".toml", ".txt", ".env", ".pem", ".key");
    return value.size() >= Redactor::minSecretBytes && !isPlainWord(value) &&
           std::ranges::count(ofFiles, extension) == 0 && !value.contains("://") && !value.contains("${") &&
           !value.starts_with("--") && !value.starts_with('/') && !value.starts_with("~/") &&
           !value.starts_with("./") && !value.starts_with("../");
}

/// `label` is an option, a header or a parameter of a query. What is taken for a key is redacted everywhere, so a
/// label such as `--sort-key` counts only with a value that looks like one.
bool isLabelledKey(std::string_view label, std::string_view value) {
    constexpr std::size_t shortestRandomKey = 16;
    const auto name =
        asciiLower(replaceAll(label.substr(std::min(label.find_first_not_of('-'), label.size())), "-", "_"));
    const auto lastWord = split(name, '_').back();
    if (!mayBeKey(value) ||
        std::ranges::count(spellings("env", "var", "name", "id", "type", "region", "store", "limit", "project"),
                           lastWord) > 0) {
        return false;
    }
    if (std::ranges::count(spellings("key", "auth", "sig"), lastWord) > 0 && !name.ends_with("api_key")) {
        return value.size() >= shortestRandomKey && value.find_first_of("0123456789") != std::string_view::npos;
    }
    return namesASecret(name) || name == "authorization";
}

/// They may overlap.
std::vector<TextRange> keysIn(std::string_view text) {
    // Each captures a label, which may be empty, and a value.
    static const std::array patterns{
        QRegularExpression(R"(()://[^/@:\s]*+:([^/\s]{1,1024})@)"),
        QRegularExpression(R"(()\b((?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abp]-|hf_|AIza)[\w-]{20,}+))"),
        QRegularExpression(R"(^([\w-]++)=(.++)$)"),
        QRegularExpression(
            R"((?<![\w-])([\w-]++)["']?(?:=|:(?!-) *+)["']?(?i:bearer +|basic +|token +)?+(?=([^\s&;,#"'}]{1,8192}+)))"),
    };
    // As Latin-1, so that a position counts bytes.
    const auto subject = QString::fromLatin1(text.data(), std::ssize(text));
    std::vector<TextRange> ranges;
    for (const auto& pattern : patterns) {
        for (const auto& match : pattern.globalMatch(subject)) {
            const TextRange range{static_cast<std::size_t>(match.capturedStart(2)),
                                  static_cast<std::size_t>(match.capturedLength(2))};
            const auto label = match.captured(1).toStdString();
            const auto value = text.substr(range.start, range.length);
            if (label.empty() ? mayBeKey(value) : isLabelledKey(label, value)) {
                ranges.push_back(range);
            }
        }
    }
    return ranges;
}

} // namespace

std::vector<TextRange> secretsWithin(std::string_view text, std::string_view option) {
    if (option.starts_with('-') && !option.contains('=') && isLabelledKey(option, text)) {
        return {{0, text.size()}};
    }
    auto keys = keysIn(text);
    std::ranges::sort(
        keys, {}, [](const TextRange& each) { return std::pair(each.start, -static_cast<std::int64_t>(each.length)); });
    std::vector<TextRange> apart;
    for (const auto& each : keys) {
        if (apart.empty() || each.start >= apart.back().start + apart.back().length) {
            apart.push_back(each);
        }
    }
    return apart;
}

SiftedEnvironment siftSecrets(const Environment& environment) {
    SiftedEnvironment sifted;
    for (const std::string_view entry : environment) {
        const auto name = entry.substr(0, entry.find('='));
        const auto value = trimmed(entry.substr(std::min(name.size() + 1, entry.size())));
        const bool isSecret = namesASecret(name);
        if (const auto secret = isSecret ? value : passwordIn(value); !isPlainWord(secret)) {
            sifted.secrets.emplace_back(secret);
        }
        if (!isSecret) {
            sifted.harmless.emplace_back(entry);
        }
    }
    return sifted;
}

} // namespace bazilion
