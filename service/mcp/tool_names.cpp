#include "service/mcp/tool_names.h"

#include "service/platform/digest.h"

#include <fmt/format.h>

#include <algorithm>

namespace bazilion::mcp {
namespace {

std::string withLegalCharacters(std::string_view name) {
    std::string legal(name);
    std::ranges::replace_if(
        legal, [](unsigned char byte) { return byte > 127 || (std::isalnum(byte) == 0 && byte != '-'); }, '_');
    return legal;
}

} // namespace

std::string offeredName(std::string_view server, std::string_view tool) {
    constexpr std::size_t maxLength = 64;
    constexpr std::size_t hashLength = 8;
    constexpr std::size_t keptOfServer = 16;
    constexpr std::size_t keptOfEnd = 12;
    auto plain = fmt::format("mcp__{}__{}", server, tool);
    const bool isAmbiguous = server.contains("__") || server.ends_with('_');
    if (plain.size() <= maxLength && plain == withLegalCharacters(plain) && !isAmbiguous) {
        return plain;
    }
    constexpr auto room = maxLength - hashLength - 1;
    auto name = withLegalCharacters(
        plain.size() <= room ? plain : fmt::format("mcp__{}__{}", server.substr(0, keptOfServer), tool));
    // Long names tend to differ at their ends, so the cut is before that.
    if (name.size() > room) {
        name.replace(room - keptOfEnd - 1, name.size() - room + 1, "-");
    }
    return name + '_' + sha256Hex(fmt::format("{}\n{}", server, tool)).substr(0, hashLength);
}

} // namespace bazilion::mcp
