#pragma once

#include <memory>
#include <string>
#include <vector>

namespace bazilion {

/// The patterns of one folder's `.gitignore`, over those of the folders above it.
class IgnoreRules {
public:
    /// `folder` is relative to the root, and empty for the root. `outer` may be null.
    IgnoreRules(std::string_view text, std::string_view folder, std::shared_ptr<const IgnoreRules> outer);

    /// `path` is relative to the root, and in this folder or beneath it.
    bool ignores(const std::string& path, bool isFolder) const;

private:
    struct Pattern {
        std::vector<std::string> parts; ///< `**` stands for any number of names.
        bool negated = false;
        bool foldersOnly = false;
    };

    std::vector<Pattern> m_patterns;
    std::size_t m_depth;
    std::shared_ptr<const IgnoreRules> m_outer;
};

} // namespace bazilion
