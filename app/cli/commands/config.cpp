#include "core/protocol/config.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"

namespace bazilion::cli {
namespace {

std::optional<std::string> shownValue(const Setting& setting) {
    const bool holdsSecret = setting.type == SettingType::Secret && setting.source != SettingSource::Default;
    return holdsSecret ? std::optional<std::string>("set") : setting.value;
}

void printSettings(const Items<Setting>& settings) {
    Table table({"KEY", "VALUE", "SOURCE", "MEANING"});
    for (const auto& setting : settings.items) {
        const auto value = shownValue(setting);
        table.add({setting.key,
                   value ? Cell(*value) : Cell("unset", Style::Dim),
                   nameOf(setting.source),
                   {setting.description, Style::Dim}});
    }
    table.print();
}

void printSettingValue(const Setting& setting) {
    out().line(shownValue(setting).value_or(""));
}

void printChangedSetting(const Setting& setting) {
    out().line(fmt::format("{} is {}.", setting.key, shownValue(setting).value_or("unset")));
    if (setting.source == SettingSource::Environment) {
        err().line("That value comes from the service's environment, which outranks the stored one. To change it, "
                   "unset the variable and run: bazilion service stop",
                   Style::Warning);
    }
}

Result<Exit> setSetting(Session& session, const SetSettingParams& given) {
    auto params = given;
    if (const auto spec = TRY(findSetting(given.key)); spec.type == SettingType::Secret) {
        if (given.value != "-") {
            return fail(ErrorCode::InvalidInput,
                        "{0} is a secret, and other users of a computer can read its command lines. Type it or pipe "
                        "it in with: bazilion config set {0} -",
                        spec.key);
        }
        params.value = TRY(readKey());
    }
    return session.report(TRY(session.call(rpc::configSet, params)), printChangedSetting);
}

Command withKey(Command command) {
    return std::move(command).positional({"key"}).taking("key", Value::Setting);
}

} // namespace

Command configCommands() {
    return {.name = "config",
            .summary = "Shows and stores settings",
            .commands = {
                calling("list", rpc::configList, printSettings),
                withKey(calling("get", rpc::configGet, printSettingValue)),
                withKey(command("set", rpc::configSet.summary, setSetting)
                            .positional({"value"})
                            .taking("value", Value::Text, "Its new value; for a secret, - reads standard input")),
                withKey(calling("rm", rpc::configRemove, printChangedSetting))
                    .askingAtTerminal("Remove the stored value of {}?"),
            }};
}

} // namespace bazilion::cli
