#pragma once

#include "core/base/enum_names.h"

#include <fmt/format.h>

#include <expected>
#include <string>

namespace bazilion {

/// Scripts rely on these spellings: add to the end, never rename.
enum class ErrorCode {
    InvalidInput,
    NotFound,
    Conflict,
    Denied,
    LimitExceeded,
    Unavailable,
    StorageFailed,
    ProviderFailed,
    Cancelled,
    UnknownMethod,
    Internal,
};
constexpr auto enumNames(ErrorCode /*tag*/) {
    return spellings("invalid_input", "not_found", "conflict", "denied", "limit_exceeded", "unavailable",
                     "storage_failed", "provider_failed", "cancelled", "unknown_method", "internal");
}

/// An expected failure. The message is for a person: it names the cause and says what to do.
struct Error {
    ErrorCode code = ErrorCode::Internal;
    std::string message;
};

template <class T>
using Result = std::expected<T, Error>;
using Status = Result<void>;

template <class... Args>
std::unexpected<Error> fail(ErrorCode code, fmt::format_string<Args...> message, Args&&... args) {
    return std::unexpected(Error{code, fmt::format(message, std::forward<Args>(args)...)});
}

namespace detail {
template <class T, class E>
T unwrap(std::expected<T, E>& result) {
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}
} // namespace detail

} // namespace bazilion

/// Yields the value of a Result, or returns its error from the enclosing function.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto attempted = (__VA_ARGS__);                                                                                \
        if (!attempted) {                                                                                              \
            return std::unexpected(std::move(attempted).error());                                                      \
        }                                                                                                              \
        ::bazilion::detail::unwrap(attempted);                                                                         \
    })
