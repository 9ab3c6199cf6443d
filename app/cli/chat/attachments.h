#pragma once

#include "core/protocol/files.h"

namespace bazilion::cli {

/// Adds a file for the next message. One that the service would refuse for its kind, size or number is refused at once,
/// before a message is typed for it.
Status addAttachment(std::vector<AttachParams>& attachments, const std::string& path, bool mustBeImage = false);

/// A path as a terminal writes it when a file is dropped on it: quoted, escaped, or as a `file://` address.
std::string droppedPath(const std::string& typed);

} // namespace bazilion::cli
