#include "app/cli/terminal/line_editor.h"

#include "app/cli/terminal/console.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/printable.h"

#include <QtGlobal>

#include <histedit.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

namespace bazilion::cli {
namespace {

constexpr std::wstring_view pasteEnd = L"\x1b[201~";

/// Has the terminal put marks around pasted text.
void markPastes(bool wanted) {
    if (qgetenv("TERM") != "dumb") {
        std::fputs(wanted ? "\x1b[?2004h" : "\x1b[?2004l", stderr);
    }
}

/// libedit handles each signal once a line. With a handler of ours behind it, every one of them ends a `poll`.
void wakeOn(int signal) {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) {};
    action.sa_flags = SA_RESTART;
    ::sigaction(signal, &action, nullptr);
}

} // namespace

LineEditor::LineEditor() : m_editor(el_init("bazilion", stdin, stderr, stderr)), m_history(history_init()) {
    wakeOn(SIGCONT);
    wakeOn(SIGWINCH);
    HistEvent event{};
    history(m_history, &event, H_SETSIZE, 500);
    history(m_history, &event, H_SETUNIQUE, 1);
    el_set(m_editor, EL_CLIENTDATA, this);
    el_set(m_editor, EL_EDITOR, "emacs");
    el_set(m_editor, EL_SIGNAL, 1);
    el_set(m_editor, EL_HIST, history, m_history);
    el_set(m_editor, EL_PROMPT, +[](EditLine* editor) { return owning(editor).m_prompt.data(); });
    el_wset(
        m_editor, EL_GETCFN,
        +[](EditLine* editor, wchar_t* character) { return owning(editor).readCharacter(*character); });
    el_wset(
        m_editor, EL_ADDFN, L"paste", L"Insert pasted text",
        +[](EditLine* editor, wint_t /*key*/) { return owning(editor).insertPaste(); });
    el_set(m_editor, EL_BIND, "\\e[200~", "paste", nullptr);
    el_set(m_editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(m_editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(m_editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
    el_source(m_editor, nullptr);
}

LineEditor::~LineEditor() {
    el_end(m_editor);
    history_end(m_history);
}

LineEditor::Line LineEditor::read(std::string_view prompt, Watch watch) {
    const Interrupts interrupts;
    out().flush();
    m_prompt = printable(prompt);
    m_watch = std::move(watch);
    m_stopReason = Outcome::Ended;
    m_restoresDraft = !m_draft.empty();
    // libedit shows the prompt before it takes the terminal, which would echo a quick answer twice.
    el_set(m_editor, EL_PREP_TERM, 1);
    markPastes(true);
    int length = 0;
    const char* text = el_gets(m_editor, &length);
    markPastes(false);
    if (text == nullptr || m_stopReason != Outcome::Ended) {
        err().line();
        return {m_stopReason, {}};
    }
    std::string line(text);
    if (line.ends_with('\n')) {
        line.pop_back();
    }
    return {Outcome::Entered, std::move(line)};
}

void LineEditor::remember(const std::string& text) {
    HistEvent event{};
    history(m_history, &event, H_ENTER, printable(text).c_str());
}

LineEditor& LineEditor::owning(EditLine* editor) {
    void* owner = nullptr;
    el_get(editor, EL_CLIENTDATA, &owner);
    return *static_cast<LineEditor*>(owner);
}

/// libedit's contract: 1 for a character, 0 at the end of input.
int LineEditor::readCharacter(wchar_t& character) {
    if (std::exchange(m_restoresDraft, false)) {
        el_winsertstr(m_editor, std::exchange(m_draft, {}).c_str());
        redraw();
    }
    std::mbstate_t state{};
    while (true) {
        if (const auto stop = awaitKey()) {
            m_stopReason = *stop;
            if (*stop == Outcome::Abandoned) {
                m_draft.assign(el_wline(m_editor)->buffer, el_wline(m_editor)->lastchar);
            }
            return 0;
        }
        char byte = 0;
        if (::read(STDIN_FILENO, &byte, 1) != 1) {
            return 0;
        }
        const auto used = std::mbrtowc(&character, &byte, 1, &state);
        if (used <= 1) {
            return 1;
        }
        if (used == static_cast<std::size_t>(-1)) {
            state = {};
        }
    }
}

std::optional<LineEditor::Outcome> LineEditor::awaitKey() {
    while (true) {
        std::array<pollfd, 3> watched{
            {{STDIN_FILENO, POLLIN, 0}, {Interrupts::descriptor(), POLLIN, 0}, {m_watch.descriptor, POLLIN, 0}}};
        const bool signalled = ::poll(watched.data(), watched.size(), -1) < 0;
        if (Interrupts::take()) {
            return Outcome::Interrupted;
        }
        if (signalled) {
            // After Ctrl-Z and `fg`, the terminal is as the shell left it.
            el_set(m_editor, EL_PREP_TERM, 0);
            el_set(m_editor, EL_PREP_TERM, 1);
            el_resize(m_editor);
            markPastes(true);
            redraw();
        }
        if (watched[0].revents != 0) {
            return std::nullopt;
        }
        if (watched[2].revents != 0 && m_watch.abandons()) {
            return Outcome::Abandoned;
        }
    }
}

void LineEditor::redraw() {
    std::fputc('\r', stderr);
    el_set(m_editor, EL_REFRESH);
}

unsigned char LineEditor::insertPaste() {
    const auto watch = std::exchange(m_watch, {-1, {}});
    std::wstring text;
    wchar_t character = 0;
    while (!text.ends_with(pasteEnd) && readCharacter(character) == 1) {
        text += character == L'\r' ? L'\n' : character;
    }
    m_watch = watch;
    if (!text.ends_with(pasteEnd)) {
        return CC_EOF;
    }
    text.resize(text.size() - pasteEnd.size());
    el_winsertstr(m_editor, text.c_str());
    return CC_REFRESH;
}

} // namespace bazilion::cli
