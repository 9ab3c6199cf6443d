#include "service/api/handlers/handlers.h"
#include "service/domain/providers/providers.h"
#include "service/domain/settings/secret_settings.h"
#include "service/platform/login.h"

namespace bazilion {

namespace {

Result<LoginStart> withWhatIsLeftBehind(Transaction& tx, LoginStart start) {
    for (const auto& setting : TRY(settings::list(tx))) {
        const bool isStored = setting.type == SettingType::Secret
                                  ? TRY(secrets::find(tx, settings::secretNameOf({.key = setting.key}))).has_value()
                                  : setting.value == setting.stored;
        if (setting.source == SettingSource::Environment && !isStored) {
            start.leftBehind.push_back(setting.key);
        }
    }
    for (const auto& provider : TRY(providers::list(tx))) {
        if (provider.keySource == KeySource::Environment) {
            start.leftBehind.push_back(providers::presetAt(provider.url)->keyVariable.value());
        }
    }
    return start;
}

Result<LoginStart> announceLogin(Services& services, const LoginStart& start) {
    services.events.publish(PublishedEvent::of(event::changed, {Resource::Login}));
    return services.database.read([&](Transaction& tx) { return withWhatIsLeftBehind(tx, start); });
}

} // namespace

void addLoginMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::loginGet,
              [](Transaction& tx, Empty) { return withWhatIsLeftBehind(tx, login::state(tx.home.root)); });
    api.on(rpc::loginEnable, [&services](const EnableLoginParams& params, const Caller& caller) -> Result<LoginStart> {
        return announceLogin(
            services,
            TRY(login::enable(services.home.root, params.path.value_or(qgetenv("PATH").toStdString()), caller.stop)));
    });
    api.on(rpc::loginDisable, [&services](Empty, const Caller& caller) -> Result<LoginStart> {
        return announceLogin(services, TRY(login::disable(services.home.root, caller.stop)));
    });
}

} // namespace bazilion
