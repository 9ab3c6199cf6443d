#include "service/tools/mcp/mcp_keys.h"

#include "core/text/header_text.h"
#include "core/text/strings.h"
#include "service/tools/secret_variables.h"

#include <QDir>
#include <QStandardPaths>

namespace bazilion {
namespace {

/// Replaces `${NAME}`, `${env:NAME}` and `${NAME:-default}` by the service's variables.
Result<std::string> withVariables(std::string_view text) {
    std::string expanded;
    for (auto open = text.find("${"); open != std::string_view::npos && text.substr(open).contains('}');
         open = text.find("${")) {
        const auto inside = text.substr(open + 2, text.find('}', open) - open - 2);
        const auto fallback = inside.find(":-");
        const std::string name(inside.substr(0, fallback).substr(inside.starts_with("env:") ? 4 : 0));
        const auto value = qgetenv(name.c_str()).toStdString();
        if (value.empty() && fallback == std::string_view::npos) {
            return fail(ErrorCode::Unavailable, "it names ${{{}}}, which the service's environment lacks",
                        headline(name, 80));
        }
        expanded.append(text.substr(0, open)).append(value.empty() ? inside.substr(fallback + 2) : value);
        text.remove_prefix(open + inside.size() + 3);
    }
    return expanded.append(text);
}

bool looksSecret(const std::string& name, const std::string& value) {
    const auto lower = asciiLower(name);
    const auto lastWord = lower.substr(lower.find_last_of("-_") + 1);
    const auto sifted = siftSecrets({replaceAll(name, "-", "_") + '=' + value});
    return !value.empty() && !value.contains("${") &&
           (sifted.harmless.empty() || !sifted.secrets.empty() || lastWord == "auth" || lastWord == "authorization" ||
            lastWord == "cookie");
}

/// A person's own programs are named relative to their home, as in a shell.
std::string withHomeFolder(const std::string& path) {
    return path.starts_with("~/") ? QDir::homePath().toStdString() + path.substr(1) : path;
}

} // namespace

Result<std::vector<SealedSecret>> sealSecretsOf(mcp_servers::Stored& server, Vault& vault, std::stop_token stop) {
    std::vector<SealedSecret> sealed;
    const auto seal = [&](const std::string& what, const std::string& name, std::string& value) -> Status {
        if (looksSecret(name, value)) {
            sealed.push_back(TRY(vault.seal(mcp_servers::secretName(server.id, what), std::exchange(value, {}), stop)));
        }
        return {};
    };
    for (auto& [name, value] : server.config.env) {
        TRY(seal("env/" + name, name, value));
    }
    for (auto& [name, value] : server.config.headers) {
        TRY(seal("header/" + name, name, value));
    }
    TRY(server.config.token ? seal("token", "token", *server.config.token) : Status());
    return sealed;
}

McpKeys::McpKeys(Integrations& integrations, const mcp_servers::Stored& server)
    : m_integrations(integrations), m_id(server.id), m_config(server.config) {
    if (server.grant) {
        m_grant = fromJsonText<mcp::oauth::Grant>(*server.grant);
    }
}

Result<std::string> McpKeys::secret(std::string_view what, std::stop_token stop) const {
    const auto name = mcp_servers::secretName(m_id, what);
    const auto sealed = TRY(m_integrations.database.read([&](Transaction& tx) { return secrets::find(tx, name); }));
    return sealed ? m_integrations.vault.open(*sealed, stop) : std::string();
}

Result<std::string> McpKeys::valueOf(const std::string& what, const std::string& stored, std::stop_token stop) const {
    return stored.empty() ? secret(what, stop) : withVariables(stored);
}

Result<ProcessSpec> McpKeys::process(std::stop_token stop) const {
    ProcessSpec spec{.arguments = {withHomeFolder(TRY(withVariables(*m_config.command)))},
                     .environment = siftSecrets(serviceEnvironment()).harmless,
                     .directory = m_config.directory.value_or(QDir::homePath().toStdString())};
    for (const auto& argument : m_config.args) {
        // An unknown one may be meant for a shell.
        spec.arguments.push_back(withVariables(argument).value_or(argument));
    }
    auto path = qEnvironmentVariable("PATH");
    for (const auto& [name, stored] : m_config.env) {
        const auto value = TRY(valueOf("env/" + name, stored, stop));
        const auto start = name + '=';
        std::erase_if(spec.environment, [&](const std::string& entry) { return entry.starts_with(start); });
        spec.environment.push_back(start + value);
        path = name == "PATH" ? QString::fromStdString(value) : path;
    }
    const auto& program = spec.arguments.front();
    const auto located = program.contains('/') ? (spec.directory / program).string() : program;
    if (QStandardPaths::findExecutable(QString::fromStdString(located), path.split(':')).isEmpty()) {
        return fail(ErrorCode::Unavailable, "there is no program \"{}\"{}", headline(program, 200),
                    program.contains(' ')   ? " (its arguments are given apart)"
                    : program.contains('/') ? ""
                                            : " on the service's PATH");
    }
    return spec;
}

Result<mcp::Target> McpKeys::target(std::stop_token stop) {
    mcp::Target target{.transport = *m_config.transport, .silenceLimit = std::chrono::seconds(m_config.timeoutSeconds)};
    if (m_config.command) {
        target.process = TRY(process(stop));
        return target;
    }
    std::vector<std::string> headers;
    headers.reserve(m_config.headers.size());
    for (const auto& [name, stored] : m_config.headers) {
        headers.push_back(fmt::format("{}: {}", name, trimmed(TRY(valueOf("header/" + name, stored, stop)))));
    }
    const int generation = m_generation;
    const std::string token(trimmed(TRY(valueOf("token", grant() ? "" : m_config.token.value_or(""), stop))));
    if (!isHeaderValue(token) || !std::ranges::all_of(headers, isHeaderValue)) {
        return fail(ErrorCode::InvalidInput, "a variable in its headers is not one line of plain text");
    }
    const auto currentHeaders = [this, headers] {
        const std::lock_guard lock(m_mutex);
        auto all = headers;
        if (!m_token.empty()) {
            all.push_back("Authorization: Bearer " + m_token);
        }
        return all;
    };
    target.remote = {&m_integrations.http, TRY(withVariables(*m_config.url)), currentHeaders};
    const std::lock_guard lock(m_mutex);
    m_token = generation == m_generation ? token : m_token;
    return target;
}

Result<bool> McpKeys::renew(std::optional<int> refused, std::stop_token stop) {
    // One at a time, since a refresh token may serve once only.
    std::unique_lock lock(m_renewing, std::defer_lock);
    while (!lock.try_lock_for(Milliseconds(100))) {
        if (stop.stop_requested()) {
            return false;
        }
    }
    const auto held = grant();
    if (refused && *refused != m_generation) {
        return true;
    }
    if (!held || (!refused && held->expiresAt.value_or(Timestamp::max()) > systemNow() + std::chrono::seconds(30))) {
        return false;
    }
    mcp::oauth::Credentials credentials{.grant = *held};
    credentials.refreshToken = TRY(secret("refresh-token", stop));
    credentials.clientSecret = TRY(secret("client-secret", stop));
    if (credentials.refreshToken.empty()) {
        return false;
    }
    // Not stopped midway: the authority may have spent the old token by then.
    const auto renewed = mcp::oauth::refresh(m_integrations.http, std::move(credentials), {});
    if (!renewed && renewed.error().code == ErrorCode::Denied) {
        return false;
    }
    TRY(store(TRY(renewed), {}));
    return true;
}

Status McpKeys::store(const std::optional<mcp::oauth::Credentials>& credentials, std::stop_token stop) {
    const auto given = credentials.value_or(mcp::oauth::Credentials());
    std::vector<SealedSecret> sealed;
    for (const auto& [what, value] : {std::pair{"token", given.accessToken},
                                      {"refresh-token", given.refreshToken},
                                      {"client-secret", given.clientSecret}}) {
        if (!value.empty()) {
            sealed.push_back(TRY(m_integrations.vault.seal(mcp_servers::secretName(m_id, what), value, stop)));
        }
    }
    const auto grantText = credentials ? std::optional(toJsonText(given.grant)) : std::nullopt;
    TRY(m_integrations.database.write(
        [&](Transaction& tx) { return mcp_servers::setCredentials(tx, m_id, grantText, sealed); }));
    const std::lock_guard lock(m_mutex);
    m_grant = credentials ? std::optional(given.grant) : std::nullopt;
    m_token = given.accessToken;
    ++m_generation;
    return {};
}

std::optional<mcp::oauth::Grant> McpKeys::grant() const {
    const std::lock_guard lock(m_mutex);
    return m_grant;
}

} // namespace bazilion
