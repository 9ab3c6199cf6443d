#include "service/domain/mcp/mcp_import.h"

#include "core/text/strings.h"
#include "service/domain/mcp/mcp_servers.h"

namespace bazilion::mcp_servers {
namespace {

/// Blanks comments and the commas before a closing bracket, so that positions in errors stay true.
std::string asStrictJson(std::string text) {
    std::size_t lastComma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto rest = std::string_view(text).substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const auto end = rest[1] == '/' ? rest.find('\n') : std::min(rest.find("*/", 2), rest.size()) + 2;
            std::ranges::replace_if(
                std::span(text).subspan(at, std::min(end, rest.size())), [](char each) { return each != '\n'; }, ' ');
        } else if (!std::string_view(" \t\n").contains(text[at])) {
            if (lastComma != std::string::npos && (text[at] == '}' || text[at] == ']')) {
                text[lastComma] = ' ';
            }
            lastComma = text[at] == ',' ? at : std::string::npos;
            if (text[at] == '"') {
                for (++at; at < text.size() && text[at] != '"'; at += text[at] == '\\' ? 2 : 1) {
                }
            }
        }
    }
    return text;
}

/// The member with any of these lower-case names, in any letter case.
const Json& memberNamed(const Json& object, std::initializer_list<std::string_view> names) {
    for (const auto& [key, value] : object.items()) {
        if (object.is_object() && std::ranges::count(names, asciiLower(trimmed(key))) > 0) {
            return value;
        }
    }
    return memberOf(object, "");
}

/// A port or a flag may be written without quotes.
Result<std::optional<std::string>> wordIn(const Json& value, std::string_view what) {
    if (value.is_structured()) {
        return fail(ErrorCode::InvalidInput, "Its {} must be a text.", what);
    }
    return value.is_null() ? std::nullopt : std::optional(value.is_string() ? value.get<std::string>() : toText(value));
}

Result<std::vector<Variable>> variablesIn(const Json& object, std::string_view what) {
    if (!object.is_null() && !object.is_object()) {
        return fail(ErrorCode::InvalidInput, "Its {} must be an object of names and values.", what);
    }
    std::vector<Variable> variables;
    for (const auto& [name, value] : object.items()) {
        variables.push_back({name, TRY(wordIn(value, name)).value_or("")});
    }
    return variables;
}

Result<AddMcpServerParams> serverFrom(const std::string& name, const Json& entry) {
    const auto says = [&](std::string_view key, std::string_view word) {
        return asciiLower(trimmed(wordIn(memberNamed(entry, {key}), key).value_or("").value_or(""))) == word;
    };
    AddMcpServerParams params{.name = name, .enabled = !says("disabled", "true") && !says("enabled", "false")};
    params.command = TRY(wordIn(memberNamed(entry, {"command"}), "command"));
    params.directory = TRY(wordIn(memberNamed(entry, {"cwd"}), "cwd"));
    params.url = TRY(wordIn(memberNamed(entry, {"url", "serverurl", "httpurl"}), "url"));
    params.env = TRY(variablesIn(memberNamed(entry, {"env"}), "env"));
    params.headers = TRY(variablesIn(memberNamed(entry, {"headers"}), "headers"));
    const auto& args = memberNamed(entry, {"args"});
    if (!args.is_null() && !args.is_array()) {
        return fail(ErrorCode::InvalidInput, "Its args must be a list.");
    }
    for (const Json& argument : args) {
        params.args.push_back(TRY(wordIn(argument, "argument")).value_or(""));
    }
    const auto type = asciiLower(trimmed(TRY(wordIn(memberNamed(entry, {"type", "transport"}), "type")).value_or("")));
    params.transport = type.starts_with("streamable") ? McpTransport::Http : enumFromName<McpTransport>(type);
    if (!type.empty() && !params.transport) {
        return fail(ErrorCode::InvalidInput, "Its type is \"{}\". Use stdio, http or sse.", headline(type, 40));
    }
    return checked(std::move(params));
}

} // namespace

Result<std::vector<AddMcpServerParams>> parseBlock(std::string_view text) {
    if (text.size() > maxMcpImportBytes) {
        return fail(ErrorCode::LimitExceeded,
                    "Nothing was imported: the text is over 1 MiB. Give the mcpServers block alone.");
    }
    const auto clean = decodeTextFile(text);
    const bool lacksBraces = trimmed(asStrictJson(clean)).starts_with('"');
    const auto parsed = parseJson(asStrictJson(lacksBraces ? '{' + clean + "\n}" : clean));
    if (!parsed) {
        return fail(ErrorCode::InvalidInput, "Nothing was imported: {}", parsed.error().message);
    }
    const auto& block = memberNamed(*parsed, {"mcpservers", "servers"});
    const auto& entries = block.is_null() ? *parsed : block;
    if (!entries.is_object() || entries.empty()) {
        return fail(
            ErrorCode::InvalidInput,
            R"(Nothing was imported: it names no server. Write {{"mcpServers": {{"NAME": {{"command": "PROGRAM"}}}}}})");
    }
    std::vector<AddMcpServerParams> servers;
    for (const auto& [name, entry] : entries.items()) {
        auto server = serverFrom(name, entry);
        if (!server) {
            return fail(ErrorCode::InvalidInput, "Nothing was imported, because of the server \"{}\". {}",
                        headline(name, 100), server.error().message);
        }
        servers.push_back(std::move(*server));
    }
    return servers;
}

} // namespace bazilion::mcp_servers
