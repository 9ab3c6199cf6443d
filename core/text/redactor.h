#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bazilion {

/// Replaces known secrets by `[redacted]`.
class Redactor {
public:
    /// Shorter values are placeholders such as "none", and replacing them would ruin ordinary text.
    static constexpr std::size_t minSecretBytes = 8;

    static constexpr std::string_view mark = "[redacted]";

    void add(std::string secret);
    std::string apply(std::string_view text) const;

    /// For a stream: takes from `pending` what is safe to show, and leaves an end that may begin a secret.
    std::string takeSafePart(std::string& pending) const;

private:
    std::vector<std::string> m_secrets; ///< Longest first, so that a secret within another does not split it.
};

} // namespace bazilion
