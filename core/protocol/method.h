#pragma once

#include "core/base/result.h"
#include "core/schema/fields.h"

namespace bazilion {

/// Raised only by a change that old clients cannot follow. New methods, fields and events do not raise it.
inline constexpr std::int64_t protocolVersion = 1;

/// A connection's requests are answered one after another, except for those that wait on the outside world.
enum class Pace { InOrder, Slow };

template <class ParamsType, class ReplyType>
struct Method {
    using Params = ParamsType;
    using Reply = ReplyType;

    std::string_view name;
    std::string_view summary;
    Pace pace = Pace::InOrder;
};

template <class PayloadType>
struct Event {
    using Payload = PayloadType;

    std::string_view name;
    std::string_view summary;
};

struct Empty {
    static constexpr auto fields() { return std::tuple{}; }
};

template <class T>
struct Items {
    std::vector<T> items;

    static constexpr auto fields() { return std::tuple{field("items", &Items::items)}; }
};

} // namespace bazilion
