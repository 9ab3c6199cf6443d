#pragma once

#include <QUrl>

#include <string>

namespace bazilion {

/// For whoever may not see its user name and password.
inline std::string addressWithoutLogin(const std::string& address) {
    return QUrl(QString::fromStdString(address)).toEncoded(QUrl::RemoveUserInfo).toStdString();
}

} // namespace bazilion
