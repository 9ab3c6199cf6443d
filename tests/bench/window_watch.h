#pragma once

#include "tests/bench/workload.h"

#include <xcb/xcb.h>

namespace bazilion::testing {

/// Watches an X server that has no window manager, without polling, so that it takes nothing from what it times.
class WindowWatch {
public:
    explicit WindowWatch(const std::string& display);
    ~WindowWatch();
    WindowWatch(const WindowWatch&) = delete;
    WindowWatch& operator=(const WindowWatch&) = delete;

    /// Waits for a window that is on the screen with a title that starts like this, and pings it as a window manager
    /// does. Returns the moment from which it has answered every ping within `stall`, for a second on end.
    BenchClock::time_point awaitUsable(std::string_view title, Milliseconds stall);

private:
    using XEvent = std::unique_ptr<xcb_generic_event_t, decltype(&std::free)>;

    XEvent nextEvent();
    xcb_atom_t atom(std::string_view name);
    std::string titleOf(xcb_window_t window);
    xcb_window_t awaitWindow(std::string_view title);
    void ping(xcb_window_t window);

    xcb_connection_t* m_connection;
    xcb_atom_t m_name = 0;
    xcb_atom_t m_protocols = 0;
    xcb_atom_t m_ping = 0;
};

} // namespace bazilion::testing
