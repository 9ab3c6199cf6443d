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
/// A sandbox's remedy names the setting of protected turns. This has it name the one that chose this turn's.
Error withRemedyFor(TurnKind kind, Error failure);

} // namespace bazilion
