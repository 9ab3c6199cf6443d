#pragma once

#include "service/engine/message.h"
#include "service/platform/media.h"

#include <QByteArray>

namespace bazilion {

inline std::string fromBase64(const std::string& text) {
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
}

/// As `fitImage`, for a tool's outcome.
inline Result<ImagePart> imageForModel(std::string_view name, std::string_view bytes, std::stop_token stop) {
    auto image = TRY(fitImage(name, bytes, stop));
    return ImagePart{std::move(image.mimeType), std::move(image.data)};
}

} // namespace bazilion
