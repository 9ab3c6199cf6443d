#pragma once

#include "core/base/json.h"

#include <cstdio>
#include <string_view>

namespace bazilion::cli {

enum class Style { Plain, Bold, Dim, Good, Warning, Bad, Accent };

/// Standard output or standard error. All text passes `printable`, so a style is the only way to steer the terminal.
class Stream {
public:
    explicit Stream(std::FILE* file);

    Stream& write(std::string_view text, Style style = Style::Plain);
    Stream& line(std::string_view text = {}, Style style = Style::Plain);
    /// Each line of `text` behind `indent`.
    Stream& indented(std::string_view indent, std::string_view text, Style style = Style::Plain);
    /// Ends the line, if one is open.
    Stream& endLine();
    void json(const Json& value);
    /// False once a write has failed.
    bool flush();

    bool isTerminal() const { return m_terminal; }

private:
    void put(std::string_view bytes);

    std::FILE* m_file;
    bool m_terminal;
    bool m_coloured;
    bool m_lineOpen = false;
};

/// Results.
Stream& out();
/// Progress, questions and errors.
Stream& err();

/// Whether someone can read a question and type an answer: this is the foreground job of a terminal.
bool personIsPresent();

} // namespace bazilion::cli
