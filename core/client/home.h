#pragma once

#include "core/base/file_descriptor.h"

#include <filesystem>
#include <string>

namespace bazilion {

/// `$BAZILION_HOME` as an absolute path, else `~/.bazilion`.
std::filesystem::path homeFromEnvironment();

/// A name for the socket of a home that fits a socket address, however long the home's path is.
/// The name is valid while this object lives, and in this process alone.
class SocketAddress {
public:
    explicit SocketAddress(const std::filesystem::path& home);

    const std::string& name() const { return m_name; }

private:
    FileDescriptor m_home;
    std::string m_name;
};

} // namespace bazilion
