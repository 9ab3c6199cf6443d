#include "service/api/dispatcher.h"

#include "core/text/strings.h"
#include "service/platform/log.h"

namespace bazilion {

Status Dispatcher::dispatch(std::string_view method, const Json& params, const Caller& caller,
                            const Responder& respond) const {
    const auto found = m_methods.find(method);
    if (found == m_methods.end()) {
        return fail(ErrorCode::UnknownMethod, "There is no method \"{}\". \"service.methods\" lists them all.",
                    headline(method, 80));
    }
    try {
        return found->second.run(params.is_null() ? Json::object() : params, caller, respond);
    } catch (const std::exception& error) {
        logWarning("{} threw: {}", method, error.what());
        return fail(ErrorCode::Internal, "{} met a fault in Bazilion: {}. Please report it.", method, error.what());
    }
}

Pace Dispatcher::paceOf(std::string_view method) const {
    const auto found = m_methods.find(method);
    return found == m_methods.end() ? Pace::InOrder : found->second.pace;
}

std::vector<MethodReference> Dispatcher::reference() const {
    std::vector<MethodReference> methods;
    methods.reserve(m_methods.size());
    for (const auto& [name, entry] : m_methods) {
        methods.push_back({std::string(name), std::string(entry.summary), entry.paramsSchema(), entry.replySchema()});
    }
    return methods;
}

} // namespace bazilion
