#pragma once

#include "core/base/json.h"
#include "core/schema/fields.h"

#include <nlohmann/json.hpp>

#include <span>

namespace bazilion {

/// Requests refuse unknown members, so that a typo is an error. Replies ignore them, so that they can grow.
enum class UnknownFields { Refuse, Ignore };

template <class T>
Json toJson(const T& value) {
    if constexpr (Record<T>) {
        Json object = Json::object();
        forEachField<T>([&](const auto& each) { object.emplace(each.name, toJson(value.*each.member)); });
        return object;
    } else if constexpr (isOptional<T>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (isList<T>) {
        Json array = Json::array();
        for (const auto& item : value) {
            array.push_back(toJson(item));
        }
        return array;
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        return toIsoTime(value);
    } else {
        return value;
    }
}

namespace detail {

/// Reads JSON into typed values and remembers the first fault, with the path to it.
class Decoder {
public:
    explicit Decoder(UnknownFields unknownFields) : m_unknownFields(unknownFields) {}

    Status status() const;

    void read(const Json& json, std::string& value);
    void read(const Json& json, bool& value);
    void read(const Json& json, std::int64_t& value);
    void read(const Json& json, double& value);
    void read(const Json& json, Timestamp& value);
    static void read(const Json& json, Json& value);

    template <NamedEnum E>
    void read(const Json& json, E& value) {
        value = static_cast<E>(readChoice(json, enumNames(value)));
    }

    template <class T>
    void read(const Json& json, std::optional<T>& value) {
        T present{};
        read(json, present);
        value = std::move(present);
    }

    template <class T>
    void read(const Json& json, std::vector<T>& values) {
        if (!expect(json.is_array(), "a list")) {
            return;
        }
        values.clear();
        for (const Json& item : json) {
            m_path.push_back(std::to_string(values.size()));
            read(item, values.emplace_back());
            m_path.pop_back();
        }
    }

    template <Record T>
    void read(const Json& json, T& record) {
        if (!expect(json.is_object(), "an object")) {
            return;
        }
        std::vector<std::string_view> names;
        forEachField<T>([&](const auto& each) { names.push_back(each.name); });
        checkNames(json, names);
        forEachField<T>([&](const auto& each) {
            if (const Json* member = enter(json, each.name, each.required)) {
                read(*member, record.*each.member);
            }
            m_path.pop_back();
        });
    }

private:
    bool expect(bool holds, std::string_view wanted);
    void complain(std::string_view fault);
    const Json* enter(const Json& object, std::string_view name, bool required);
    std::size_t readChoice(const Json& json, std::span<const std::string_view> names);
    void checkNames(const Json& object, std::span<const std::string_view> names);

    UnknownFields m_unknownFields;
    std::vector<std::string> m_path;
    std::string m_fault;
};

} // namespace detail

template <class T>
Result<T> fromJson(const Json& json, UnknownFields unknownFields = UnknownFields::Ignore) {
    T value{};
    detail::Decoder decoder(unknownFields);
    decoder.read(json, value);
    TRY(decoder.status());
    return value;
}

/// JSON Schema in the plain subset that every model provider accepts.
template <class T>
Json schemaOf() {
    if constexpr (Record<T>) {
        Json schema{{"type", "object"}, {"properties", Json::object()}};
        forEachField<T>([&]<class F>(const F& each) {
            Json& property = schema["properties"][each.name] = schemaOf<typename F::Type>();
            if (!each.description.empty()) {
                property["description"] = each.description;
            }
            if (each.required) {
                schema["required"].push_back(each.name);
            }
        });
        return schema;
    } else if constexpr (isOptional<T>) {
        return schemaOf<typename T::value_type>();
    } else if constexpr (isList<T>) {
        return {{"type", "array"}, {"items", schemaOf<typename T::value_type>()}};
    } else if constexpr (NamedEnum<T>) {
        return {{"type", "string"}, {"enum", enumNames(T{})}};
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        return {{"type", "string"}, {"format", "date-time"}};
    } else if constexpr (std::is_same_v<T, Json>) {
        return Json::object();
    } else {
        return {{"type", std::is_same_v<T, std::int64_t> ? "integer" : Json(T{}).type_name()}};
    }
}

} // namespace bazilion
