#pragma once

#include <QCryptographicHash>

#include <string>

namespace bazilion {

inline std::string sha256Hex(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)),
                                    QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace bazilion
