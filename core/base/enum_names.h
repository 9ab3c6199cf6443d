#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace bazilion {

/// An enum gets its stored and wire spellings from a function `enumNames(E)` beside it, in the order of its values.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { enumNames(value); };

template <class... Names>
constexpr auto spellings(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <NamedEnum E>
constexpr std::string_view nameOf(E value) {
    return enumNames(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum E>
constexpr std::optional<E> enumFromName(std::string_view name) {
    const auto names = enumNames(E{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) {
            return static_cast<E>(index);
        }
    }
    return std::nullopt;
}

} // namespace bazilion
