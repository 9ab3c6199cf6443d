#include "app/cli/terminal/input.h"

#include "app/cli/terminal/console.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/line_editor.h"
#include "core/base/file_descriptor.h"
#include "core/text/strings.h"

#include <QDir>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>

#include <cstring>

namespace bazilion::cli {
namespace {

constexpr std::size_t maxKeyBytes = 16 * 1024;

std::unexpected<Error> unanswered() {
    return fail(ErrorCode::Cancelled, "Stopped without an answer.");
}

} // namespace

Result<std::string> ask(std::string_view question, std::string_view proposal) {
    const auto line = LineEditor().read(proposal.empty() ? fmt::format("{}: ", question)
                                                         : fmt::format("{} [{}]: ", question, proposal));
    if (line.outcome != LineEditor::Outcome::Entered) {
        return unanswered();
    }
    const auto answer = trimmed(line.text);
    return std::string(answer.empty() ? proposal : answer);
}

Result<bool> askYesOrNo(std::string_view question, bool proposal) {
    while (true) {
        const auto answer = asciiLower(TRY(ask(fmt::format("{} [{}]", question, proposal ? "Y/n" : "y/N"))));
        if (answer.empty()) {
            return proposal;
        }
        if (answer == "y" || answer == "yes" || answer == "n" || answer == "no") {
            return answer.front() == 'y';
        }
    }
}

Result<std::string> askSecret(std::string_view question) {
    const Interrupts interrupts;
    termios usual{};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios hidden = usual;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    err().write(fmt::format("{}: ", question));

    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {Interrupts::descriptor(), POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    std::string line(maxKeyBytes, '\0');
    const auto length = Interrupts::take() ? 0 : ::read(STDIN_FILENO, line.data(), line.size());
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    err().line();
    if (length <= 0) {
        return unanswered();
    }
    line.resize(static_cast<std::size_t>(length));
    return std::string(trimmed(line));
}

Result<std::string> readKey() {
    const auto key = TRY(::isatty(STDIN_FILENO) != 0 ? askSecret("API key") : readText("-", maxKeyBytes));
    if (trimmed(key).empty()) {
        return fail(ErrorCode::InvalidInput, "No key came on standard input. Pipe one in, or type it at a terminal.");
    }
    return std::string(trimmed(key));
}

Result<std::string> readText(const std::string& path, std::size_t maxBytes) {
    const bool isStandardInput = path == "-";
    const auto name = isStandardInput ? "Standard input" : path;
    const FileDescriptor file(isStandardInput ? ::dup(STDIN_FILENO)
                                              : ::open(absolutePath(path).c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes;
    std::string buffer(65536, '\0');
    ssize_t count = file ? 0 : -1;
    // UTF-16 with CRLF may shrink to a quarter.
    while (file && bytes.size() <= 4 * maxBytes + 2 && (count = ::read(file.get(), buffer.data(), buffer.size())) > 0) {
        bytes.append(buffer, 0, static_cast<std::size_t>(count));
    }
    if (count < 0) {
        return fail(ErrorCode::InvalidInput, "{} cannot be read: {}. Name a text file.", name, std::strerror(errno));
    }
    auto text = decodeTextFile(bytes);
    if (count > 0 || text.size() > maxBytes) {
        const bool large = maxBytes >= 1U << 20U;
        return fail(ErrorCode::LimitExceeded, "{} holds more than {} {}. Send less.", name,
                    maxBytes >> (large ? 20U : 10U), large ? "MiB" : "KiB");
    }
    return text;
}

std::string absolutePath(const std::string& path) {
    const bool inHome = path == "~" || path.starts_with("~/");
    std::error_code error;
    auto absolute = std::filesystem::absolute(inHome ? QDir::homePath().toStdString() + path.substr(1) : path, error);
    // After a symlink, `..` is not the folder that the text suggests.
    if (std::ranges::find(absolute, "..") != absolute.end()) {
        absolute = std::filesystem::weakly_canonical(absolute, error);
    }
    absolute = absolute.lexically_normal();
    return absolute.has_filename() ? absolute : absolute.parent_path();
}

} // namespace bazilion::cli
