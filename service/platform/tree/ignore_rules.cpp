#include "service/platform/tree/ignore_rules.h"

#include "core/text/strings.h"

#include <fnmatch.h>

#include <algorithm>
#include <ranges>
#include <span>

namespace bazilion {
namespace {

constexpr std::string_view anyDepth = "**";

bool matchesName(const std::string& pattern, const std::string& name) {
    const auto special = pattern.find_last_of("*?[]\\");
    if (special == std::string::npos) {
        return pattern == name;
    }
    return name.ends_with(std::string_view(pattern).substr(special + 1)) &&
           ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

/// It goes back to the last `**` alone, so that no pattern takes more than quadratic time.
bool matchesNames(std::span<const std::string> parts, std::span<const std::string> names) {
    std::size_t part = 0;
    std::optional<std::pair<std::size_t, std::size_t>> resumption;
    for (std::size_t name = 0; name < names.size();) {
        if (part < parts.size() && parts[part] == anyDepth) {
            resumption = {++part, name};
        } else if (part < parts.size() && matchesName(parts[part], names[name])) {
            ++part;
            ++name;
        } else if (resumption) {
            part = resumption->first;
            name = ++resumption->second;
        } else {
            return false;
        }
    }
    return part == parts.size();
}

std::vector<std::string> namesAlong(std::string_view path) {
    const auto names = split(path, '/');
    return {names.begin(), names.end()};
}

} // namespace

IgnoreRules::IgnoreRules(std::string_view text, std::string_view folder, std::shared_ptr<const IgnoreRules> outer)
    : m_depth(folder.empty() ? 0 : namesAlong(folder).size()), m_outer(std::move(outer)) {
    const auto clean = decodeTextFile(text);
    for (auto line : split(clean, '\n')) {
        while (line.ends_with(' ') && !line.ends_with("\\ ")) {
            line.remove_suffix(1);
        }
        if (line.starts_with('#')) {
            continue;
        }
        Pattern pattern{.negated = line.starts_with('!'), .foldersOnly = line.ends_with('/')};
        line.remove_prefix(pattern.negated ? 1 : 0);
        line.remove_suffix(pattern.foldersOnly ? 1 : 0);
        if (line.empty()) {
            continue;
        }
        pattern.parts = namesAlong(line.substr(line.starts_with('/') ? 1 : 0));
        if (!line.contains('/')) {
            pattern.parts.emplace(pattern.parts.begin(), anyDepth);
        }
        // At the end it stands for what is inside a folder, and not for the folder.
        if (!pattern.parts.empty() && pattern.parts.back() == anyDepth) {
            pattern.parts.emplace_back("*");
        }
        m_patterns.push_back(std::move(pattern));
    }
}

bool IgnoreRules::ignores(const std::string& path, bool isFolder) const {
    const auto names = namesAlong(path);
    for (const auto* rules = this; rules != nullptr; rules = rules->m_outer.get()) {
        for (const auto& pattern : std::views::reverse(rules->m_patterns)) {
            if ((isFolder || !pattern.foldersOnly) &&
                matchesNames(pattern.parts, std::span(names).subspan(rules->m_depth))) {
                return !pattern.negated;
            }
        }
    }
    return false;
}

} // namespace bazilion
