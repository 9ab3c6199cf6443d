#include "core/schema/codec.h"

#include "core/text/strings.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bazilion::detail {

Status Decoder::status() const {
    if (!m_fault.empty()) {
        return fail(ErrorCode::InvalidInput, "{}", m_fault);
    }
    return {};
}

void Decoder::read(const Json& json, std::string& value) {
    if (expect(json.is_string(), "a string")) {
        value = json.get_ref<const std::string&>();
    }
}

void Decoder::read(const Json& json, bool& value) {
    if (expect(json.is_boolean(), "true or false")) {
        value = json.get<bool>();
    }
}

void Decoder::read(const Json& json, std::int64_t& value) {
    constexpr double largestExactInteger = 9007199254740991.0;
    const double number = json.is_number() ? json.get<double>() : 0.5;
    if (expect(std::trunc(number) == number && std::abs(number) <= largestExactInteger, "a whole number")) {
        value = static_cast<std::int64_t>(number);
    }
}

void Decoder::read(const Json& json, double& value) {
    if (expect(json.is_number(), "a number")) {
        value = json.get<double>();
    }
}

void Decoder::read(const Json& json, Timestamp& value) {
    const auto time = json.is_string() ? parseIsoTime(json.get_ref<const std::string&>()) : std::nullopt;
    if (expect(time.has_value(), "a time such as 2027-03-28T01:00:00Z")) {
        value = *time;
    }
}

void Decoder::read(const Json& json, Json& value) {
    value = json;
}

bool Decoder::expect(bool holds, std::string_view wanted) {
    if (!holds) {
        complain(fmt::format("must be {}", wanted));
    }
    return holds;
}

void Decoder::complain(std::string_view fault) {
    if (m_fault.empty()) {
        m_fault = m_path.empty() ? fmt::format("The value {}.", fault)
                                 : fmt::format("The field \"{}\" {}.", fmt::join(m_path, "."), fault);
    }
}

const Json* Decoder::enter(const Json& object, std::string_view name, bool required) {
    m_path.emplace_back(name);
    const Json& member = memberOf(object, name);
    if (member.is_null() && required) {
        complain("is required");
    }
    return member.is_null() ? nullptr : &member;
}

std::size_t Decoder::readChoice(const Json& json, std::span<const std::string_view> names) {
    const auto given = json.is_string() ? asciiLower(trimmed(json.get_ref<const std::string&>())) : std::string();
    const auto found = std::ranges::find(names, given);
    if (found == names.end()) {
        complain(fmt::format("must be one of: {}{}", fmt::join(names, ", "),
                             given.empty() ? "" : fmt::format("; not \"{}\"", headline(given, 64))));
        return 0;
    }
    return static_cast<std::size_t>(found - names.begin());
}

void Decoder::checkNames(const Json& object, std::span<const std::string_view> names) {
    if (m_unknownFields == UnknownFields::Ignore) {
        return;
    }
    for (const auto& member : object.items()) {
        if (std::ranges::find(names, member.key()) == names.end()) {
            m_path.push_back(headline(member.key(), 64));
            complain(names.empty() ? "is not known: no fields are taken here"
                                   : fmt::format("is not known. The fields are: {}", fmt::join(names, ", ")));
            m_path.pop_back();
            return;
        }
    }
}

} // namespace bazilion::detail
