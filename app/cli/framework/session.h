#pragma once

#include "app/cli/terminal/console.h"
#include "core/client/client.h"

namespace bazilion::cli {

/// Scripts rely on these numbers.
enum class Exit { Done, Failed, BadInput, Conflict, Denied };

/// One run of the program: the flags that every command takes, and a connection that is made when first needed.
class Session {
public:
    /// Starts the service if none runs. Fails when this environment names other boundary settings than it has.
    Result<ServiceInfo> connect();
    /// Never starts a service, and reaches one whatever its settings are.
    Result<ServiceInfo> connectIfRunning();

    template <class Params, class Reply>
    Result<Reply> call(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        return fromJson<Reply>(TRY(callRaw(method.name, toJson(params))));
    }
    Result<Json> callRaw(std::string_view method, const Json& params);

    /// Prints a command's result: as JSON, or for people through `print`.
    template <class T, class Printer>
    Exit report(const T& result, Printer print) const {
        if (json) {
            out().json(toJson(result));
        } else {
            print(result);
        }
        return Exit::Done;
    }
    Exit reportError(const Error& error) const;

    /// Succeeds on a yes or with `--yes`.
    Status confirm(std::string_view question) const;
    /// Fails as `confirm` would where nobody can be asked, for a command that has yet to read what it will ask about.
    Status checkCanConfirm(std::string_view question) const;

    Client client;
    bool json = false;
    bool assumeYes = false;

private:
    Result<ServiceInfo> greet(const HelloParams& hello);

    std::optional<ServiceInfo> m_service;
};

} // namespace bazilion::cli
