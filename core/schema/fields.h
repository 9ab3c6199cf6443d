#pragma once

#include "core/base/enum_names.h"
#include "core/base/time.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace bazilion {

/// One member of a record. A record lists its members once, in `static constexpr auto fields()`; its JSON,
/// validation, JSON Schema and command-line help all come from that list.
template <class Owner, class Value>
struct Field {
    using Type = Value;

    std::string_view name;
    Value Owner::* member;
    std::string_view description;
    bool required;
};

template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;

template <class T>
inline constexpr bool isList = false;
template <class T>
inline constexpr bool isList<std::vector<T>> = true;

/// A member that must be given, unless it is a std::optional.
template <class Owner, class Value>
constexpr Field<Owner, Value> field(std::string_view name, Value Owner::* member, std::string_view description = {}) {
    return {name, member, description, !isOptional<Value>};
}

/// A member that keeps its initial value when it is left out.
template <class Owner, class Value>
constexpr Field<Owner, Value> defaulted(std::string_view name, Value Owner::* member,
                                        std::string_view description = {}) {
    return {name, member, description, false};
}

template <class T>
concept Record = requires { T::fields(); };

template <Record T, class Visitor>
void forEachField(Visitor&& visit) {
    std::apply([&](const auto&... each) { (visit(each), ...); }, T::fields());
}

} // namespace bazilion
