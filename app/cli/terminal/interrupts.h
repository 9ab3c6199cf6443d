#pragma once

namespace bazilion::cli {

/// While one of these lives, Ctrl-C does not end the program but makes `descriptor` readable. They may nest.
class Interrupts {
public:
    Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;
    ~Interrupts();

    static int descriptor();
    /// Whether Ctrl-C was pressed since the last call.
    static bool take();

private:
    void (*m_previousHandler)(int);
};

} // namespace bazilion::cli
