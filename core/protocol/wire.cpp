#include "core/protocol/wire.h"

#include <nlohmann/json.hpp>

namespace bazilion::wire {
namespace {

int numberFor(ErrorCode code) {
    switch (code) {
    case ErrorCode::UnknownMethod: return -32601;
    case ErrorCode::InvalidInput: return -32602;
    case ErrorCode::Internal: return -32603;
    default: return -32000;
    }
}

} // namespace

std::string requestLine(std::int64_t id, std::string_view method, const Json& params) {
    return fmt::format(R"({{"jsonrpc":"2.0","id":{},"method":{},"params":{}}})", id, toText(method), toText(params)) +
           '\n';
}

std::string resultLine(const Json& id, const Json& result) {
    return fmt::format(R"({{"jsonrpc":"2.0","id":{},"result":{}}})", toText(id), toText(result)) + '\n';
}

std::string errorLine(const Json& id, const Error& error, std::optional<int> number) {
    const Json body{{"code", number.value_or(numberFor(error.code))},
                    {"message", error.message},
                    {"data", {{"code", nameOf(error.code)}}}};
    return fmt::format(R"({{"jsonrpc":"2.0","id":{},"error":{}}})", toText(id), toText(body)) + '\n';
}

std::string eventLine(std::int64_t sequence, std::string_view type, std::string_view data) {
    return fmt::format(R"({{"jsonrpc":"2.0","method":"event","params":{{"seq":{},"type":"{}","data":{}}}}})", sequence,
                       type, data) +
           '\n';
}

Error errorFrom(const Json& error) {
    const auto code = enumFromName<ErrorCode>(stringAt(memberOf(error, "data"), "code"));
    return {code.value_or(ErrorCode::Internal), stringAt(error, "message")};
}

} // namespace bazilion::wire
