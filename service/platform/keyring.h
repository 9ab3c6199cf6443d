#pragma once

#include "core/base/result.h"

#include <stop_token>

namespace bazilion {

class MainQueue;

/// The desktop's keyring. Its calls block, perhaps while the person is asked to unlock it, so not on the main thread.
class Keyring {
public:
    explicit Keyring(MainQueue& main) : m_main(main) {}

    /// Whether there is a session bus on which a keyring could run.
    static bool mayExist();

    /// `NotFound` when the keyring says that it has no such entry.
    Result<std::string> read(const std::string& name, std::stop_token stop);
    Status write(const std::string& name, const std::string& value, std::stop_token stop);

private:
    Result<std::string> run(const std::string& name, const std::optional<std::string>& newValue, std::stop_token stop);

    MainQueue& m_main;
};

} // namespace bazilion
