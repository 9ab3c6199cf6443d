#pragma once

#include <string>

namespace bazilion {

// WebEngine cannot be unloaded: its helper processes and its memory stay until the program ends. So the app goes to
// the tray by becoming `bazilion-desktop --tray` again, under the same process id.

/// Call it after the QApplication is gone. `connection`, a descriptor or -1, stays open for the new program: a waiting
/// command is denied as soon as no client is connected. Returns only if that program cannot be run.
void relaunchInTray(const std::string& program, int connection);

/// What an earlier `relaunchInTray` has left to this program.
struct Inheritance {
    bool relaunched = false;
    /// To be closed once there is a new one.
    int connection = -1;
};

/// Call it once, before any thread starts.
Inheritance takeInheritance();

} // namespace bazilion
