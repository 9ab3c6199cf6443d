#pragma once

#include <QByteArray>

#include <string>

namespace bazilion {

/// Skips what is not base64.
inline std::string fromBase64(const std::string& text) {
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
}

} // namespace bazilion
