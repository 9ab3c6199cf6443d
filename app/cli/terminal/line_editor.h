#pragma once

#include <functional>
#include <optional>
#include <string>

struct editline;
struct history;

namespace bazilion::cli {

/// Reads lines from the terminal with editing and history. The prompt and the echo go to standard error.
class LineEditor {
public:
    /// Ctrl-C interrupts, Ctrl-D ends, and a `Watch` abandons.
    enum class Outcome { Entered, Interrupted, Ended, Abandoned };

    struct Line {
        Outcome outcome;
        std::string text;
    };

    /// `abandons` is called each time that `descriptor` is readable, and must drain it.
    struct Watch {
        int descriptor;
        std::function<bool()> abandons;
    };

    LineEditor();
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor();

    /// What was typed of an abandoned line is there again at the next call. Pasted lines stay one entry.
    Line read(std::string_view prompt, Watch watch = {-1, {}});
    void remember(const std::string& text);

private:
    static LineEditor& owning(editline* editor);
    int readCharacter(wchar_t& character);
    std::optional<Outcome> awaitKey();
    void redraw();
    unsigned char insertPaste();

    editline* m_editor;
    struct history* m_history;
    std::string m_prompt;
    std::wstring m_draft;
    Watch m_watch{-1, {}};
    Outcome m_stopReason = Outcome::Ended;
    bool m_restoresDraft = false;
};

} // namespace bazilion::cli
