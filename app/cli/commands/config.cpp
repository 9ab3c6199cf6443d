#include "core/protocol/config.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"

namespace bazilion::cli {
namespace {

void printSettings(const Items<Setting>& settings) {
    Table table({"KEY", "VALUE", "SOURCE", "MEANING"});
    for (const auto& setting : settings.items) {
        table.add({setting.key,
                   setting.value ? Cell(*setting.value) : Cell("unset", Style::Dim),
                   nameOf(setting.source),
                   {setting.reserved ? "Not used by this version" : setting.description, Style::Dim}});
    }
    table.print();
}

void printSettingValue(const Setting& setting) {
    out().line(setting.value.value_or(""));
}

void printChangedSetting(const Setting& setting) {
    out().line(fmt::format("{} is {}.", setting.key, setting.value.value_or("unset")));
    if (setting.source == SettingSource::Environment) {
        err().line("That value comes from the service's environment, which outranks the stored one. To change it, "
                   "unset the variable and run: bazilion service stop",
                   Style::Warning);
    }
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
                withKey(calling("set", rpc::configSet, printChangedSetting).positional({"value"})),
                withKey(calling("rm", rpc::configRemove, printChangedSetting)),
            }};
}

} // namespace bazilion::cli
