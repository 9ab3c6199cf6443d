#pragma once

#include "service/engine/message.h"
#include "service/platform/media.h"

namespace bazilion {

/// As `fitImage`, for a tool's outcome.
inline Result<ImagePart> imageForModel(std::string_view name, std::string_view bytes, std::stop_token stop) {
    auto image = TRY(fitImage(name, bytes, stop));
    return ImagePart{std::move(image.mimeType), std::move(image.data)};
}

} // namespace bazilion
