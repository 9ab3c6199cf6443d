#include "core/base/ids.h"

#include <QUuid>

namespace bazilion {

std::string newUuid() {
    return QUuid::createUuid().toByteArray(QUuid::WithoutBraces).toStdString();
}

} // namespace bazilion
