#include "app/cli/terminal/interrupts.h"

#include <sys/eventfd.h>

#include <csignal>

namespace bazilion::cli {

Interrupts::Interrupts() {
    // The handler must not be the one to make the descriptor.
    descriptor();
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { ::eventfd_write(descriptor(), 1); };
    action.sa_flags = SA_RESTART;
    struct sigaction previous{};
    ::sigaction(SIGINT, &action, &previous);
    m_previousHandler = previous.sa_handler;
}

Interrupts::~Interrupts() {
    struct sigaction previous{};
    previous.sa_handler = m_previousHandler;
    previous.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &previous, nullptr);
}

int Interrupts::descriptor() {
    static const int counter = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return counter;
}

bool Interrupts::take() {
    eventfd_t count = 0;
    return ::eventfd_read(descriptor(), &count) == 0;
}

} // namespace bazilion::cli
