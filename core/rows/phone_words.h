#pragma once

#include "core/base/json.h"

#include <QCoreApplication>

namespace bazilion {

/// The strings of `resources/phone`, by the names that it uses.
class PhoneWords {
    Q_DECLARE_TR_FUNCTIONS(PhoneWords)

public:
    static Json all();
};

} // namespace bazilion
