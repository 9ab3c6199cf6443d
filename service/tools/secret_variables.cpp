#include "service/tools/secret_variables.h"

#include "core/text/strings.h"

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

} // namespace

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
