#pragma once

#include "core/protocol/service.h"
#include "service/platform/files.h"

#include <stop_token>

// Starting at login: a systemd user unit or else an XDG autostart entry for the service, and an entry for the tray.
namespace bazilion::login {

LoginStart state(const Path& home);

/// `path` is the PATH to fall back on. The programs are those beside the running one.
Result<LoginStart> enable(const Path& home, const std::string& path, std::stop_token stop);
Result<LoginStart> disable(const Path& home, std::stop_token stop);

/// In a service that was started at login, puts the PATH of the person's login shell before the recorded one, since
/// nvm, pyenv and the like change theirs. It also takes that shell's way to the network and to Docker.
/// Call it before any thread starts.
void adoptShellEnvironment();

} // namespace bazilion::login
