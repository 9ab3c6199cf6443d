#include "core/base/version.h"

namespace bazilion {

std::string_view version() {
    return BAZILION_VERSION;
}

} // namespace bazilion
