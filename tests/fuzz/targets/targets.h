#pragma once

#include <map>
#include <stdexcept>
#include <string_view>

namespace bazilion::fuzz {

/// Gives any bytes to a parser and to what uses its result. Throws when something that must always hold does not.
using Target = void (*)(std::string_view bytes);

void frames(std::string_view bytes);
void sse(std::string_view bytes);
void transcript(std::string_view bytes);
void cron(std::string_view bytes);
void classifier(std::string_view bytes);
void imports(std::string_view bytes);
void markdown(std::string_view bytes);

/// By the name of their folder in `tests/fuzz/inputs`.
inline std::map<std::string_view, Target> allTargets() {
    return {{"frames", frames},         {"sse", sse},         {"transcript", transcript}, {"cron", cron},
            {"classifier", classifier}, {"imports", imports}, {"markdown", markdown}};
}

inline void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

} // namespace bazilion::fuzz
