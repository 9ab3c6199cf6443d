#pragma once

#include "core/protocol/remote.h"
#include "service/api/http/message.h"
#include "service/store/database.h"

#include <deque>

namespace bazilion::rest {

/// Whose request it is.
struct Visitor {
    Token token;
    /// It came with the phone page's cookie, so a person is there.
    bool inBrowser = false;
};

/// Decides from a request's head whether it is heard at all. Thread-safe.
class Gate {
public:
    Gate(Database& database, const Clock& clock, int port) : m_database(database), m_clock(clock), m_port(port) {}

    /// `Host` and `Origin` must be this port's on loopback, or the public origin's.
    Outcome<void> checkSource(const Request& head);
    Outcome<Visitor> identify(const Request& head);
    /// For a stream, whose token may have been revoked since it began.
    bool stillAdmits(const Request& head);

    Outcome<Reply> signIn(const Request& head, std::string_view secret);
    Outcome<Reply> signOut(const Request& head);

private:
    Result<std::optional<Token>> tokenOf(const Request& head);
    std::string cookieName() const;
    std::string cookieOf(const Request& head) const;
    Reply withCookie(Reply reply, const Request& head, std::string_view value, std::chrono::seconds life) const;
    /// Records a wrong secret. If there have been too many of late, it waits a moment and returns true.
    bool slowDown(std::deque<Deadline>& failures, std::stop_token stop);

    Database& m_database;
    const Clock& m_clock;
    int m_port;
    std::mutex m_mutex;
    // When each of the newest failures stops counting. They are apart, since a page whose token was revoked fails
    // several requests just before its person signs in again.
    std::deque<Deadline> m_failedRequests;
    std::deque<Deadline> m_failedSignIns;
};

} // namespace bazilion::rest
