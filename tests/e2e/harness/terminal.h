#pragma once

#include "core/base/file_descriptor.h"
#include "tests/e2e/harness/process.h"

namespace bazilion::testing {

/// The chat's prompt, which comes after the mark that asks the terminal to bracket pastes.
inline constexpr std::string_view chatPrompt = "\x1b[?2004h> ";

/// A program in the foreground of a real pseudo-terminal. Its functions throw when they wait in vain.
class Terminal {
public:
    explicit Terminal(const Launch& launch);
    ~Terminal();

    /// Waits for `text` to show after what the last call found.
    Terminal& await(std::string_view text);
    /// Enter is "\r", Ctrl-C "\x03" and Ctrl-D "\x04".
    Terminal& type(std::string_view keys);
    Terminal& answer(std::string_view question, std::string_view line);
    /// The exit code.
    int finish();
    /// Every byte so far.
    const std::string& screen();
    bool echoes() const;

private:
    FileDescriptor m_master;
    FileDescriptor m_slave;
    QProcess m_process;
    std::string m_screen;
    std::size_t m_seen = 0;
};

} // namespace bazilion::testing
