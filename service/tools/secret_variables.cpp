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
    const bool endsInKey = lastWord == "key" && lower != "key";
    return endsInKey || lastWord == "pass" || lastWord == "pat" || lastWord.ends_with("token") ||
           std::ranges::any_of(
               spellings("secret", "password", "passwd", "passphrase", "apikey", "api_key", "access_key"),
               [&](std::string_view word) { return lower.contains(word); });
}

} // namespace

SiftedEnvironment siftSecrets(const Environment& environment) {
    SiftedEnvironment sifted;
    for (const std::string_view entry : environment) {
        const auto name = entry.substr(0, entry.find('='));
        if (name.size() < entry.size() && namesASecret(name)) {
            sifted.secrets.emplace_back(trimmed(entry.substr(name.size() + 1)));
        } else {
            sifted.harmless.emplace_back(entry);
        }
    }
    return sifted;
}

} // namespace bazilion
