#include "app/cli/commands/commands.h"
#include "app/cli/commands/given_text.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"
#include "core/protocol/skills.h"

namespace bazilion::cli {
namespace {

struct WriteHomeFileOptions : HomeFileRef, GivenText {
    static constexpr auto fields() { return std::tuple_cat(HomeFileRef::fields(), GivenText::fields()); }
};

void printHomeFiles(const Items<HomeFile>& files) {
    Table table({"NAME", "SIZE", "UPDATED"});
    for (const auto& file : files.items) {
        table.add({file.name, byteSize(file.bytes), localTime(file.updatedAt)});
    }
    table.print("The Agent has no files of its own.");
}

void printHomeFile(const HomeFile& file) {
    printWholeText(file.content.value_or(""));
}

Result<Exit> writeHomeFile(Session& session, const WriteHomeFileOptions& options) {
    const auto content = TRY(options.read());
    auto file = session.call(rpc::homeWrite, {options.agent, options.name, content, options.ifMatch});
    if (!file && file.error().code == ErrorCode::Conflict) {
        const auto current = session.call(rpc::homeRead, {options.agent, options.name}).value_or(HomeFile());
        showBothVersions(session, current.content.value_or(""), content);
    }
    return session.report(TRY(std::move(file)), [](const HomeFile& saved) {
        out().line(fmt::format("Saved {} ({}).", saved.name, byteSize(saved.bytes)));
    });
}

Result<Exit> removeHomeFile(Session& session, const HomeFileRef& file) {
    TRY(session.confirm(fmt::format("Delete the note {} of {}?", file.name, file.agent)));
    return session.report(TRY(session.call(rpc::homeRemove, file)),
                          [&](const Empty& /*reply*/) { out().line(fmt::format("Deleted {}.", file.name)); });
}

Command withHomeFileName(Command command) {
    return std::move(command).positional({"agent", "name"}).taking("name", Value::HomeFile);
}

} // namespace

Command homeCommands() {
    return {.name = "home",
            .summary = "Keeps an Agent's IDENTITY.md and its own notes",
            .commands = {
                calling("list", rpc::homeList, printHomeFiles).positional({"agent"}),
                withHomeFileName(calling("read", rpc::homeRead, printHomeFile)),
                withHomeFileName(command("write", rpc::homeWrite.summary, writeHomeFile)).taking("file", Value::File),
                withHomeFileName(command("rm", rpc::homeRemove.summary, removeHomeFile)).askingItself(),
            }};
}

} // namespace bazilion::cli
