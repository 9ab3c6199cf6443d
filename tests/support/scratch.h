#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string>

namespace bazilion::testing {

/// A folder that is removed with this object.
class Scratch {
public:
    Scratch();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_path / name; }

private:
    QTemporaryDir m_folder;
    std::filesystem::path m_path;
};

/// Makes the parent folders too.
void putFile(const std::filesystem::path& path, std::string_view bytes);
/// Empty for a missing file.
std::string fileBytes(const std::filesystem::path& path);

/// A program of this build, such as "bazilion".
std::filesystem::path builtProgram(std::string_view name);
std::filesystem::path sourcePath(std::string_view relative);

} // namespace bazilion::testing
