#include "service/domain/inputs/boundary.h"

#include "core/text/strings.h"
#include "service/domain/settings/settings.h"

namespace bazilion {

Result<TurnKind> kindOfRoute(Transaction& tx, Route route) {
    const bool isLocal = route == Route::Chat && TRY(settings::valueOf(tx, setting::publicOrigin)).empty();
    return isLocal ? TurnKind::Local : TurnKind::Protected;
}

Result<Boundary> boundaryOf(Transaction& tx, TurnKind kind) {
    const auto& spec = kind == TurnKind::Local ? setting::bashSandbox : setting::protectedSandbox;
    const auto name = TRY(settings::valueOf(tx, spec));
    return Boundary{kind, enumFromName<SandboxKind>(name).value_or(SandboxKind::Docker)};
}

Error withRemedyFor(TurnKind kind, Error failure) {
    if (kind == TurnKind::Local) {
        failure.message = replaceAll(failure.message, setting::protectedSandbox.key, setting::bashSandbox.key);
    }
    return failure;
}

} // namespace bazilion
