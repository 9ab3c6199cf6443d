#pragma once

#include "service/api/dispatcher.h"
#include "service/api/http/feeds.h"
#include "service/api/http/gate.h"
#include "service/api/http/uploads.h"
#include "service/turns/services.h"

namespace bazilion::rest {

struct Operation;

/// What the requests of one port share.
struct Site {
    Services& services;
    const Dispatcher& dispatcher;
    Feeds& feeds;
    Gate gate;
    /// Where it listens.
    std::string url;
    /// Empty until the first request, so that the port opens without delay.
    std::span<const Operation> operations;
    Uploads uploads;
};

/// A request that has been admitted. A stream keeps a copy.
struct Call {
    Site& site;
    Request head;
    Visitor visitor;
    Caller caller;

    Result<Json> invoke(std::string_view method, const Json& params) const;

    template <class Params, class Answer>
    Result<Answer> invoke(const Method<Params, Answer>& method, const std::type_identity_t<Params>& params) const {
        return fromJson<Answer>(TRY(invoke(method.name, toJson(params))));
    }

    /// Gives `take` each batch, and an empty one after a long silence. Returns once `take` says no more, the client has
    /// gone, or its token is no longer good.
    void follow(Feed& feed, Outlet& outlet, const std::function<bool(const Feed::Batch&)>& take) const;
};

/// One server-sent event.
std::string eventFrame(std::string_view json);
/// Keeps a proxy from closing a silent stream of those.
inline constexpr std::string_view commentFrame = ":\n\n";
inline constexpr std::string_view eventStreamType = "text/event-stream";

} // namespace bazilion::rest
