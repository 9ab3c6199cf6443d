#pragma once

#include "core/protocol/doctor.h"
#include "service/store/database.h"

namespace bazilion {

/// The side of the line on which a turn runs. The route and the settings decide it; no field of a request can.
struct Boundary {
    TurnKind kind = TurnKind::Protected;
    SandboxKind sandbox = SandboxKind::Docker; ///< Never `Off` for a protected turn.
};

Result<TurnKind> kindOfRoute(Transaction& tx, Route route);
Result<Boundary> boundaryOf(Transaction& tx, TurnKind kind);

} // namespace bazilion
