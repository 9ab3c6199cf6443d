#pragma once

#include "app/desktop/session/strings.h"
#include "core/protocol/templates.h"

#include <QStringList>

namespace bazilion {

/// "lead, coder, reviewer"
inline QString rosterNames(const Design& design) {
    QStringList names;
    for (const auto& slot : design.roster) {
        names << toQString(slot.name());
    }
    return names.join(", ");
}

} // namespace bazilion
