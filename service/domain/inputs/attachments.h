#pragma once

#include "core/protocol/queue.h"
#include "service/store/database.h"

// The files of a message. They stay in `staging/<input id>` until its turn opens, so that an Agent cannot read those
// of a message that is held, or that is later removed.
namespace bazilion::attachments {

struct Staged {
    Path folder;
    std::vector<Attachment> items;
};

/// Copies the files into `folder`, and scales the images. One that cannot be taken refuses them all.
Result<Staged> stage(const Path& folder, std::span<const AttachParams> files);

/// Makes them those of this input.
Status adopt(Transaction& tx, const Staged& staged, const std::string& inputId);

/// Puts the files into `uploads/<input id>` of the Agent's home, and returns the images for the model. It may be
/// repeated until the input is over.
Result<std::vector<ImageData>> hand(const Home& home, const Input& input);

/// For an input that is over. Files that have been handed to the Agent stay.
void discard(Transaction& tx, const std::string& inputId);

/// One name, with no folder and no control character, that any file system takes.
std::string fileNameFrom(std::string_view wanted);

} // namespace bazilion::attachments
