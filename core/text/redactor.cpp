#include "core/text/redactor.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {

void Redactor::add(std::string secret) {
    if (secret.size() >= minSecretBytes && std::ranges::find(m_secrets, secret) == m_secrets.end()) {
        m_secrets.push_back(std::move(secret));
        std::ranges::stable_sort(m_secrets, std::greater{}, &std::string::size);
    }
}

std::string Redactor::apply(std::string_view text) const {
    std::string redacted(text);
    for (const auto& secret : m_secrets) {
        if (redacted.contains(secret)) {
            redacted = replaceAll(redacted, secret, mark);
        }
    }
    return redacted;
}

std::string Redactor::takeSafePart(std::string& pending) const {
    const std::string_view text = pending;
    const auto longest = m_secrets.empty() ? 0 : m_secrets.front().size();
    // Moves the cut back for as long as a secret, whole or just begun, would reach across it.
    auto cut = text.size();
    for (auto start = cut; start > 0 && cut - start + 1 < longest;) {
        --start;
        const bool crosses = std::ranges::any_of(m_secrets, [&](std::string_view secret) {
            return start + secret.size() > cut && secret.starts_with(text.substr(start, secret.size()));
        });
        cut = crosses ? start : cut;
    }
    auto safe = apply(text.substr(0, cut));
    pending.erase(0, cut);
    return safe;
}

} // namespace bazilion
