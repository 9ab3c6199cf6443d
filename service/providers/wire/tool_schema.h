#pragma once

#include "core/base/json.h"

namespace bazilion {

/// A tool's JSON Schema in the form that all four APIs accept: an object with `properties` and no choice at its top,
/// with each local `$ref` replaced by what it names, and with no `$schema`, `$id` or definitions. A reference that
/// leads in a circle, or nowhere, allows any value.
Json portableSchema(const Json& schema);

} // namespace bazilion
