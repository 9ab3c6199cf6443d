#include "tests/e2e/harness/terminal.h"

#include "tests/support/testing.h"

#include <fcntl.h>
#include <pty.h>

#include <csignal>

namespace bazilion::testing {

Terminal::Terminal(const Launch& launch) {
    int master = -1;
    int slave = -1;
    const winsize size{.ws_row = 50, .ws_col = 200};
    if (::openpty(&master, &slave, nullptr, nullptr, &size) != 0) {
        throw std::runtime_error("There is no pseudo-terminal");
    }
    m_master.reset(master);
    m_slave.reset(slave);
    ::fcntl(master, F_SETFL, O_NONBLOCK);
    ::fcntl(master, F_SETFD, FD_CLOEXEC);
    ::fcntl(slave, F_SETFD, FD_CLOEXEC);
    m_process.setChildProcessModifier([slave] {
        ::setsid();
        ::ioctl(slave, TIOCSCTTY, 0);
        ::signal(SIGINT, SIG_DFL);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            ::dup2(slave, stream);
        }
    });
    launch.startIn(m_process);
}

Terminal::~Terminal() {
    m_process.kill();
    m_process.waitForFinished();
}

Terminal& Terminal::await(std::string_view text) {
    const auto shown = [&] { return screen().find(text, m_seen) != std::string::npos; };
    if (!eventually([&] { return shown() || m_process.state() == QProcess::NotRunning; }) || !shown()) {
        throw std::runtime_error(
            fmt::format("\"{}\" did not show after byte {} of: {}", text, m_seen, toText(m_screen)));
    }
    m_seen = m_screen.find(text, m_seen) + text.size();
    return *this;
}

Terminal& Terminal::type(std::string_view keys) {
    if (::write(m_master.get(), keys.data(), keys.size()) != std::ssize(keys)) {
        throw std::runtime_error("The terminal took no more keys");
    }
    return *this;
}

Terminal& Terminal::answer(std::string_view question, std::string_view line) {
    return await(question).type(line).type("\r");
}

int Terminal::finish() {
    const bool ended = eventually([&] {
        screen();
        return m_process.state() == QProcess::NotRunning;
    });
    if (!ended) {
        throw std::runtime_error("The program did not end: " + toText(m_screen));
    }
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

const std::string& Terminal::screen() {
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = ::read(m_master.get(), buffer.data(), buffer.size())) > 0;) {
        m_screen.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return m_screen;
}

bool Terminal::echoes() const {
    termios modes{};
    ::tcgetattr(m_slave.get(), &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
}

} // namespace bazilion::testing
