#include "tests/bench/window_watch.h"

#include <poll.h>

namespace bazilion::testing {
namespace {

template <class Reply>
std::unique_ptr<Reply, decltype(&std::free)> ownedReply(Reply* reply) {
    return {reply, &std::free};
}

int eventKind(const xcb_generic_event_t& event) {
    // The top bit marks an event that a client has sent.
    return event.response_type & 0x7f;
}

} // namespace

WindowWatch::WindowWatch(const std::string& display) : m_connection(xcb_connect(display.c_str(), nullptr)) {
    ensureDone(xcb_connection_has_error(m_connection) == 0, "the X server does not answer");
    // The first brings new windows, and the second is how Qt answers a ping.
    const std::uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    xcb_change_window_attributes(m_connection, xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root,
                                 XCB_CW_EVENT_MASK, &events);
    m_name = atom("_NET_WM_NAME");
    m_protocols = atom("WM_PROTOCOLS");
    m_ping = atom("_NET_WM_PING");
}

WindowWatch::~WindowWatch() {
    xcb_disconnect(m_connection);
}

BenchClock::time_point WindowWatch::awaitUsable(std::string_view title, Milliseconds stall) {
    const auto window = awaitWindow(title);
    ping(window);
    auto usable = BenchClock::now();
    while (BenchClock::now() - usable < std::chrono::seconds(1)) {
        std::this_thread::sleep_for(Milliseconds(5));
        const auto asked = BenchClock::now();
        ping(window);
        if (BenchClock::now() - asked > stall) {
            usable = BenchClock::now();
        }
    }
    return usable;
}

xcb_window_t WindowWatch::awaitWindow(std::string_view title) {
    while (true) {
        const auto event = nextEvent();
        xcb_window_t window = 0;
        if (eventKind(*event) == XCB_MAP_NOTIFY) {
            window = reinterpret_cast<const xcb_map_notify_event_t*>(event.get())->window;
            const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
            xcb_change_window_attributes(m_connection, window, XCB_CW_EVENT_MASK, &events);
        } else if (eventKind(*event) == XCB_PROPERTY_NOTIFY) {
            window = reinterpret_cast<const xcb_property_notify_event_t*>(event.get())->window;
        }
        if (window != 0 && titleOf(window).starts_with(title)) {
            return window;
        }
    }
}

void WindowWatch::ping(xcb_window_t window) {
    xcb_client_message_event_t message{
        .response_type = XCB_CLIENT_MESSAGE, .format = 32, .window = window, .type = m_protocols};
    message.data.data32[0] = m_ping;
    message.data.data32[2] = window;
    xcb_send_event(m_connection, 0, window, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&message));
    while (true) {
        const auto event = nextEvent();
        const auto* answer = reinterpret_cast<const xcb_client_message_event_t*>(event.get());
        if (eventKind(*event) == XCB_CLIENT_MESSAGE && answer->data.data32[0] == m_ping) {
            return;
        }
    }
}

WindowWatch::XEvent WindowWatch::nextEvent() {
    xcb_flush(m_connection);
    while (true) {
        if (auto event = ownedReply(xcb_poll_for_event(m_connection))) {
            return event;
        }
        pollfd socket{xcb_get_file_descriptor(m_connection), POLLIN, 0};
        ensureDone(xcb_connection_has_error(m_connection) == 0 && ::poll(&socket, 1, 60000) != 0,
                   "the window did not come, or does not answer");
    }
}

xcb_atom_t WindowWatch::atom(std::string_view name) {
    const std::string text(name);
    const auto asked = xcb_intern_atom(m_connection, 0, static_cast<std::uint16_t>(text.size()), text.c_str());
    const auto reply = ownedReply(xcb_intern_atom_reply(m_connection, asked, nullptr));
    return reply ? reply->atom : xcb_atom_t{};
}

std::string WindowWatch::titleOf(xcb_window_t window) {
    const auto asked = xcb_get_property(m_connection, 0, window, m_name, XCB_GET_PROPERTY_TYPE_ANY, 0, 256);
    const auto reply = ownedReply(xcb_get_property_reply(m_connection, asked, nullptr));
    if (!reply) {
        return {};
    }
    return {static_cast<const char*>(xcb_get_property_value(reply.get())),
            static_cast<std::size_t>(xcb_get_property_value_length(reply.get()))};
}

} // namespace bazilion::testing
