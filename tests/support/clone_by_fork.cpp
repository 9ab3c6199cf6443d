// QProcess starts a program with a `clone` that shares its memory, and ThreadSanitizer dies of that.

#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>

extern "C" int clone(int (*run)(void*), void* /*stack*/, int flags, void* argument, ...) noexcept {
    const auto child = ::fork();
    if (child == 0) {
        ::_exit(run(argument));
    }
    if (child > 0 && (flags & CLONE_PIDFD) != 0) {
        std::va_list rest;
        va_start(rest, argument);
        *va_arg(rest, int*) = static_cast<int>(::syscall(SYS_pidfd_open, child, 0));
        va_end(rest);
    }
    return child;
}

#endif
#endif
