#include "service/tools/mcp/mcp_keys.h"

#include "core/base/ids.h"
#include "core/text/header_text.h"
#include "core/text/strings.h"
#include "service/tools/mcp/mcp_placeholders.h"
#include "service/tools/secret_variables.h"

#include <QDir>
#include <QStandardPaths>

#include <ranges>

namespace bazilion {
namespace {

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
    const auto seal = [&](const std::string& what, const std::string& value) -> Status {
        sealed.push_back(TRY(vault.seal(mcp_servers::secretName(server.id, what), value, stop)));
        return {};
    };
    const auto sealWithin = [&](std::string& text, std::string_view option) -> Status {
        for (const auto& [start, length] : secretsWithin(text, option) | std::views::reverse) {
            const auto what = "part/" + newUuid();
            TRY(seal(what, text.substr(start, length)));
            text.replace(start, length, sealedPart(what));
        }
        return {};
    };
    const auto sealValue = [&](const std::string& what, const std::string& name, std::string& value) {
        return looksSecret(name, value) ? seal(what, std::exchange(value, {})) : sealWithin(value, {});
    };
    std::string previous;
    for (auto& argument : server.config.args) {
        const auto option = std::exchange(previous, argument);
        TRY(sealWithin(argument, option));
    }
    TRY(server.config.url ? sealWithin(*server.config.url, {}) : Status());
    for (auto& [name, value] : server.config.env) {
        TRY(sealValue("env/" + name, name, value));
    }
    for (auto& [name, value] : server.config.headers) {
        TRY(sealValue("header/" + name, name, value));
    }
    TRY(server.config.token ? sealValue("token", "token", *server.config.token) : Status());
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
    const auto expanded = TRY(withVariables(stored));
    return stored.empty() ? secret(what, stop) : unsealed(expanded, stop);
}

Result<std::string> McpKeys::unsealed(const std::string& text, std::stop_token stop) const {
    return withSealedParts(text, [&](std::string_view what) -> Result<std::string> {
        auto value = TRY(secret(what, stop));
        if (value.empty()) {
            return fail(ErrorCode::Unavailable,
                        "its key was left out of the backup that this home came from, so add it again");
        }
        return value;
    });
}

Result<ProcessSpec> McpKeys::process(std::stop_token stop) const {
    ProcessSpec spec{.arguments = {withHomeFolder(TRY(withVariables(*m_config.command)))},
                     .environment = siftSecrets(serviceEnvironment()).harmless,
                     .directory = m_config.directory.value_or(QDir::homePath().toStdString())};
    for (const auto& argument : m_config.args) {
        // An unknown one may be meant for a shell.
        spec.arguments.push_back(TRY(unsealed(withVariables(argument).value_or(argument), stop)));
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
    const auto url = TRY(withVariables(*m_config.url));
    target.remote = {&m_integrations.http, TRY(unsealed(url, stop)), currentHeaders};
    const std::lock_guard lock(m_mutex);
    m_token = generation == m_generation ? token : m_token;
    return target;
}

Result<bool> McpKeys::renew(std::optional<int> refused, std::stop_token stop) {
    const auto stopped = fail(ErrorCode::Cancelled, "The turn was stopped.");
    // One at a time, since a refresh token may serve once only.
    std::unique_lock lock(m_mutex);
    if (!m_renewalEnded.wait(lock, stop, [this] { return !m_isRenewing; })) {
        return stopped;
    }
    if (refused && *refused != m_generation) {
        return true;
    }
    if (!m_grant ||
        (!refused && m_grant->expiresAt.value_or(Timestamp::max()) > systemNow() + std::chrono::seconds(30))) {
        return false;
    }
    // On a thread of its own, so that its caller can be stopped.
    const auto outcome = std::make_shared<std::optional<Result<bool>>>();
    m_isRenewing = true;
    m_renewer =
        std::jthread([this, outcome, held = *m_grant, generation = m_generation.load()](std::stop_token ownStop) {
            auto renewed = refresh(held, generation, ownStop);
            const std::lock_guard ending(m_mutex);
            *outcome = std::move(renewed);
            m_isRenewing = false;
            m_renewalEnded.notify_all();
        });
    m_renewalEnded.wait(lock, stop, [&] { return outcome->has_value(); });
    return outcome->value_or(stopped);
}

Result<bool> McpKeys::refresh(const mcp::oauth::Grant& held, int generation, std::stop_token stop) {
    mcp::oauth::Credentials credentials{.grant = held};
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
    // The person may have signed out, or in anew, meanwhile.
    const std::lock_guard storing(m_storing);
    if (generation == m_generation) {
        TRY(replaceCredentials(TRY(renewed), {}));
    }
    return true;
}

Status McpKeys::store(const std::optional<mcp::oauth::Credentials>& credentials, std::stop_token stop) {
    const std::lock_guard storing(m_storing);
    return replaceCredentials(credentials, std::move(stop));
}

Status McpKeys::replaceCredentials(const std::optional<mcp::oauth::Credentials>& credentials, std::stop_token stop) {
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
