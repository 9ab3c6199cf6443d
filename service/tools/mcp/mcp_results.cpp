#include "service/tools/mcp/mcp_results.h"

#include "core/text/base64.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/tools/tool_images.h"

#include <fmt/ranges.h>

namespace bazilion {
namespace {

std::string describeBytes(const std::string& name, const std::string& type, const std::string& bytes,
                          ToolOutcome& outcome, std::stop_token stop, const FileKeeper& keep) {
    constexpr std::size_t maxImages = 16;
    if (!imageTypeOf(bytes).empty() && outcome.images.size() < maxImages) {
        if (auto image = imageForModel(name, bytes, stop)) {
            outcome.images.push_back(std::move(*image));
            return fmt::format("[Image {}]", outcome.images.size());
        }
    }
    if (!bytes.empty() && toValidText(bytes) == bytes) {
        return fmt::format("[{}]\n{}", name, bytes);
    }
    const auto kept = keep ? keep(name, bytes) : std::string();
    const auto place = !kept ? ", not kept: " + kept.error().message : kept->empty() ? "" : ", kept at " + *kept;
    return fmt::format("[{}: {}, {} bytes{}]", name, headline(type, 100), bytes.size(), place);
}

std::string describeContent(const Json& content, ToolOutcome& outcome, std::stop_token stop, const FileKeeper& keep) {
    const auto& type = stringAt(content, "type");
    if (type == "text") {
        return stringAt(content, "text");
    }
    if (type == "image" || type == "audio") {
        const auto& mimeType = stringAt(content, "mimeType");
        return describeBytes(type + '.' + headline(mimeType.substr(mimeType.find('/') + 1), 20), mimeType,
                             fromBase64(stringAt(content, "data")), outcome, stop, keep);
    }
    if (type == "resource_link") {
        return std::string(trimmed(fmt::format("[{}]({}) {}", stringAt(content, "name"), stringAt(content, "uri"),
                                               stringAt(content, "description"))));
    }
    const auto& resource = memberOf(content, "resource");
    const auto uri = headline(stringAt(resource, "uri"), 500);
    if (resource.contains("blob")) {
        return describeBytes(uri, stringAt(resource, "mimeType"), fromBase64(stringAt(resource, "blob")), outcome, stop,
                             keep);
    }
    return resource.contains("text") ? fmt::format("[{}]\n{}", uri, stringAt(resource, "text")) : toText(content);
}

} // namespace

ToolOutcome outcomeOfMcpResult(const Json& result, std::stop_token stop, const FileKeeper& keep) {
    const auto& structured = memberOf(result, "structuredContent");
    if (!memberOf(result, "content").is_array() && structured.is_null()) {
        return {.text = "The MCP server's answer is not a tool's result: " + headline(toText(result), 300),
                .isError = true};
    }
    ToolOutcome outcome{.isError = flagAt(result, "isError")};
    std::vector<std::string> parts;
    for (const Json& content : arrayAt(result, "content")) {
        parts.push_back(describeContent(content, outcome, stop, keep));
    }
    // Servers are asked to repeat it as text, and most do. Some SDKs wrap a plain result in an object of one member.
    const auto& wrapped = structured.is_object() && structured.size() == 1 ? structured.front() : structured;
    const auto repeatsIt = [&](const std::string& part) {
        const auto parsed = parseJson(part).value_or(Json(part));
        return parsed == structured || parsed == wrapped || Json(part) == wrapped;
    };
    if (!structured.is_null() &&
        (parts.empty() || (wrapped != result["content"] && std::ranges::none_of(parts, repeatsIt)))) {
        parts.push_back(toText(structured));
    }
    outcome.text = parts.empty() ? "[No output.]" : fmt::to_string(fmt::join(parts, "\n"));
    return outcome;
}

} // namespace bazilion
