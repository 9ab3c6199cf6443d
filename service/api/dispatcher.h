#pragma once

#include "core/protocol/reference.h"
#include "service/domain/inputs/inputs.h"
#include "service/turns/audience.h"

#include <map>

namespace bazilion {

/// Who is calling, as the transport knows it.
struct Caller {
    Route route = Route::Unattended;
    std::shared_ptr<Audience::Seat> seat;
    std::stop_token stop; ///< Signalled when the caller has gone, or the service is stopping.
};

/// The table of methods. It validates params, and runs a handler on the calling thread, which may block.
class Dispatcher {
public:
    using Responder = std::function<void(const Json& result)>;

    explicit Dispatcher(Database& database) : m_database(database) {}

    /// `handler(params, caller, respond)` calls `respond` once, or returns an error. For replies that must leave while
    /// a lock is held.
    template <class Params, class Reply, class Handler>
    void onResponding(const Method<Params, Reply>& method, Handler handler) {
        const auto run = [handler = std::move(handler)](const Json& json, const Caller& caller,
                                                        const Responder& respond) -> Status {
            const auto params = TRY(fromJson<Params>(json, UnknownFields::Refuse));
            return handler(params, caller, [&](const Reply& reply) { respond(toJson(reply)); });
        };
        m_methods.emplace(method.name, Entry{method.summary, method.pace, schemaOf<Params>, schemaOf<Reply>, run});
    }

    /// `handler(params, caller)` returns the reply. A Status stands for `Empty`, and a vector for `Items`.
    template <class Params, class Reply, class Handler>
    void on(const Method<Params, Reply>& method, Handler handler) {
        onResponding(
            method,
            [handler = std::move(handler)](const Params& params, const Caller& caller, const auto& respond) -> Status {
                if constexpr (std::is_same_v<Reply, Empty>) {
                    TRY(handler(params, caller));
                    respond(Reply{});
                } else {
                    respond(Reply{TRY(handler(params, caller))});
                }
                return {};
            });
    }

    // `handler(transaction, params)` is one transaction of that kind.

    template <class Params, class Reply, class Handler>
    void reads(const Method<Params, Reply>& method, Handler handler) {
        on(method, [this, handler](const Params& params, const Caller& /*caller*/) {
            return m_database.read([&](Transaction& tx) { return handler(tx, params); });
        });
    }

    template <class Params, class Reply, class Handler>
    void writes(const Method<Params, Reply>& method, Handler handler) {
        on(method, [this, handler](const Params& params, const Caller& /*caller*/) {
            return m_database.write([&](Transaction& tx) { return handler(tx, params); });
        });
    }

    template <class Params, class Reply, class Handler>
    void removes(const Method<Params, Reply>& method, Handler handler) {
        on(method, [this, handler](const Params& params, const Caller& /*caller*/) {
            return m_database.cleanUp([&](Transaction& tx) { return handler(tx, params); });
        });
    }

    Status dispatch(std::string_view method, const Json& params, const Caller& caller, const Responder& respond) const;
    Pace paceOf(std::string_view method) const;
    std::vector<MethodReference> reference() const;

private:
    struct Entry {
        std::string_view summary;
        Pace pace;
        Json (*paramsSchema)();
        Json (*replySchema)();
        std::function<Status(const Json&, const Caller&, const Responder&)> run;
    };

    Database& m_database;
    std::map<std::string_view, Entry> m_methods;
};

} // namespace bazilion
