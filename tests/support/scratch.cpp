#include "tests/support/scratch.h"

#include "core/client/launcher.h"

#include <QDir>

#include <fstream>
#include <sstream>

namespace bazilion::testing {

Scratch::Scratch()
    : m_folder(QDir::temp().filePath("bazilion-XXXXXX")),
      m_path(std::filesystem::canonical(m_folder.path().toStdString())) {}

void putFile(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

std::string fileBytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::filesystem::path builtProgram(std::string_view name) {
    return serviceProgram().parent_path() / name;
}

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(BAZILION_SOURCE_DIR) / relative;
}

} // namespace bazilion::testing
