#pragma once

#include "core/base/json.h"
#include "core/protocol/method.h"

#include <nlohmann/json.hpp>

namespace bazilion {

struct MethodReference {
    std::string name;
    std::string summary;
    Json params;
    Json result;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &MethodReference::name),
            field("summary", &MethodReference::summary),
            field("params", &MethodReference::params, "JSON Schema"),
            field("result", &MethodReference::result, "JSON Schema"),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<MethodReference>> serviceMethods{"service.methods",
                                                                      "Lists every method with its schemas"};
} // namespace rpc

} // namespace bazilion
