#include "service/tools/mcp/mcp_placeholders.h"

#include "core/text/redactor.h"
#include "core/text/strings.h"

#include <QByteArray>

namespace bazilion {
namespace {

/// No variable can have such a name.
constexpr std::string_view sealedOpening = "${sealed=";

/// Of the placeholder that opens at `open`. A default may hold sealed parts.
std::size_t closingBraceOf(std::string_view text, std::size_t open) {
    auto close = text.find('}', open);
    for (auto from = open + 1; close != std::string_view::npos && text.find(sealedOpening, from) < close;) {
        from = close + 1;
        close = text.find('}', from);
    }
    return close;
}

} // namespace

Result<std::string> withVariables(std::string_view text) {
    std::string expanded;
    for (auto open = text.find("${");
         open != std::string_view::npos && closingBraceOf(text, open) != std::string_view::npos;
         open = text.find("${")) {
        const auto inside = text.substr(open + 2, closingBraceOf(text, open) - open - 2);
        const auto rest = text.substr(open + inside.size() + 3);
        if (text.substr(open).starts_with(sealedOpening)) {
            expanded.append(text.substr(0, text.size() - rest.size()));
            text = rest;
            continue;
        }
        const auto fallback = inside.find(":-");
        const std::string name(inside.substr(0, fallback).substr(inside.starts_with("env:") ? 4 : 0));
        const auto value = qgetenv(name.c_str()).toStdString();
        if (value.empty() && fallback == std::string_view::npos) {
            return fail(ErrorCode::Unavailable, "it names ${{{}}}, which the service's environment lacks",
                        headline(name, 80));
        }
        expanded.append(text.substr(0, open)).append(value.empty() ? inside.substr(fallback + 2) : value);
        text = rest;
    }
    return expanded.append(text);
}

std::string sealedPart(std::string_view what) {
    return fmt::format("{}{}}}", sealedOpening, what);
}

Result<std::string> withSealedParts(std::string_view text,
                                    const std::function<Result<std::string>(std::string_view what)>& fill) {
    std::string filled;
    for (auto open = text.find(sealedOpening); open != std::string_view::npos && text.substr(open).contains('}');
         open = text.find(sealedOpening)) {
        const auto start = open + sealedOpening.size();
        const auto close = text.find('}', start);
        filled.append(text.substr(0, open)).append(TRY(fill(text.substr(start, close - start))));
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

std::string withKeysHidden(const std::string& stored) {
    return withSealedParts(stored, [](std::string_view /*what*/) { return std::string(Redactor::mark); }).value_or("");
}

} // namespace bazilion
