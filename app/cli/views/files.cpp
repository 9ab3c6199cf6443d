#include "app/cli/views/files.h"

#include "app/cli/terminal/printable.h"
#include "app/cli/views/graphs.h"

namespace bazilion::cli {

std::string byteSize(std::int64_t bytes) {
    constexpr double kibibyte = 1024;
    const double size = static_cast<double>(bytes) / kibibyte;
    if (size < 1) {
        return counted(static_cast<std::size_t>(bytes), "byte");
    }
    return size < kibibyte ? fmt::format("{:.1f} KiB", size) : fmt::format("{:.1f} MiB", size / kibibyte);
}

void describeAttachments(std::span<const Attachment> attachments, Stream& stream) {
    for (const auto& each : attachments) {
        stream.indented("  ",
                        fmt::format("[{}] {} ({})", each.image ? "image" : "file", each.name, byteSize(each.bytes)),
                        Style::Dim);
    }
}

void describeDelivery(const DeliveredFile& file, Stream& stream) {
    stream.write(fmt::format("Delivered {} ({}).", unambiguous(file.name), byteSize(file.bytes)), Style::Good)
        .line(fmt::format(" Save it with: bazilion result download {}", file.id));
}

} // namespace bazilion::cli
