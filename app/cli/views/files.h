#pragma once

#include "app/cli/terminal/console.h"
#include "core/protocol/files.h"

#include <span>

namespace bazilion::cli {

/// "512 bytes", "1.5 KiB".
std::string byteSize(std::int64_t bytes);

/// A line for each, such as "[image] chart.png (12.0 KiB)".
void describeAttachments(std::span<const Attachment> attachments, Stream& stream);
/// Its name and size, and the command that saves it.
void describeDelivery(const DeliveredFile& file, Stream& stream);

} // namespace bazilion::cli
