#include "service/platform/disk_reserve.h"

#include <fcntl.h>

namespace bazilion {

void DiskReserve::fill() {
    constexpr off_t wantedBytes = 2 * 1024 * 1024;
    constexpr off_t stepBytes = 32 * 1024;
    const std::lock_guard lock(m_mutex);
    if (m_full) {
        return;
    }
    const FileDescriptor file(::open(m_file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, privateFileMode));
    auto size = wantedBytes;
    while (file && size > 0 && ::fallocate(file.get(), 0, 0, size) != 0 && errno != EOPNOTSUPP) {
        size -= stepBytes;
    }
    m_full = file && size == wantedBytes;
}

void DiskReserve::release() {
    const std::lock_guard lock(m_mutex);
    ::unlink(m_file.c_str());
    m_full = false;
}

} // namespace bazilion
