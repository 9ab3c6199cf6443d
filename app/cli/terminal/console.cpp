#include "app/cli/terminal/console.h"

#include "app/cli/terminal/printable.h"
#include "core/text/strings.h"

#include <QtGlobal>

#include <unistd.h>

namespace bazilion::cli {
namespace {

constexpr auto styleCodes = spellings("", "\x1b[1m", "\x1b[2m", "\x1b[32m", "\x1b[33m", "\x1b[31m", "\x1b[36m");

} // namespace

Stream::Stream(std::FILE* file)
    : m_file(file), m_terminal(::isatty(::fileno(file)) != 0),
      m_coloured(m_terminal && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb") {}

Stream& Stream::write(std::string_view text, Style style) {
    const auto safe = printable(text);
    if (safe.empty()) {
        return *this;
    }
    m_lineOpen = safe.back() != '\n';
    const bool styled = m_coloured && style != Style::Plain;
    put(styled ? fmt::format("{}{}\x1b[0m", styleCodes.at(static_cast<std::size_t>(style)), safe) : safe);
    return *this;
}

Stream& Stream::line(std::string_view text, Style style) {
    return write(text, style).write("\n");
}

Stream& Stream::indented(std::string_view indent, std::string_view text, Style style) {
    for (const auto each : splitLines(text)) {
        write(fmt::format("{}{}", indent, each), style).endLine();
    }
    return *this;
}

Stream& Stream::endLine() {
    return m_lineOpen ? line() : *this;
}

void Stream::json(const Json& value) {
    put(printableJson(value) + '\n');
}

bool Stream::flush() {
    return std::fflush(m_file) == 0 && std::ferror(m_file) == 0;
}

void Stream::put(std::string_view bytes) {
    // Both streams often go to one place, where their order must hold.
    if (m_file == stderr) {
        std::fflush(stdout);
    }
    std::fwrite(bytes.data(), 1, bytes.size(), m_file);
}

Stream& out() {
    static Stream stream(stdout);
    return stream;
}

Stream& err() {
    static Stream stream(stderr);
    return stream;
}

bool personIsPresent() {
    if (::isatty(STDIN_FILENO) == 0 || !err().isTerminal()) {
        return false;
    }
    // A terminal that is not the controlling one has no foreground job.
    const auto foreground = ::tcgetpgrp(STDIN_FILENO);
    return foreground < 0 || foreground == ::getpgrp();
}

} // namespace bazilion::cli
