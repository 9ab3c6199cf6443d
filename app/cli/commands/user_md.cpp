#include "core/protocol/user_md.h"

#include "app/cli/commands/commands.h"
#include "app/cli/commands/given_text.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

struct SetUserMdOptions : GivenText {
    std::string team;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple_cat(std::tuple{field("team", &SetUserMdOptions::team, "The Team's slug")},
                              GivenText::fields(),
                              std::tuple{field("expectedRevision", &SetUserMdOptions::expectedRevision,
                                               "Save only if it is still at this revision")});
    }
};

void printUserMd(const UserMd& userMd) {
    if (userMd.revision == 0) {
        err().line(fmt::format("The Team has no USER.md yet. Tell it about yourself with: bazilion team user-md set {} "
                               "--content TEXT",
                               userMd.teamId),
                   Style::Dim);
        return;
    }
    printWholeText(userMd.content);
    err().line(fmt::format("Revision {}, etag {}{}.", userMd.revision, userMd.etag,
                           userMd.author ? ", written by " + *userMd.author : ""),
               Style::Dim);
}

void printUserMdHistory(const Items<UserMd>& versions) {
    Table table({"REVISION", "SAVED", "BY", "SIZE", "TEXT"});
    for (const auto& each : versions.items) {
        table.add({std::to_string(each.revision), each.updatedAt ? localTime(*each.updatedAt) : "",
                   each.author.value_or("you"), byteSize(std::ssize(each.content)), headline(each.content, 60)});
    }
    table.print("The Team has no USER.md yet.");
}

Result<Exit> setUserMd(Session& session, const SetUserMdOptions& options) {
    const auto content = TRY(options.read());
    auto current = TRY(session.call(rpc::userMdGet, {options.team}));
    if (options.expectedRevision.value_or(current.revision) == current.revision) {
        auto saved = session.call(rpc::userMdSet, {options.team, content, options.ifMatch.value_or(current.etag)});
        if (saved || saved.error().code != ErrorCode::Conflict) {
            return session.report(TRY(std::move(saved)), [](const UserMd& userMd) {
                out().line(fmt::format("Saved the USER.md of {} as revision {}.", userMd.teamId, userMd.revision));
            });
        }
        current = TRY(session.call(rpc::userMdGet, {options.team}));
    }
    showBothVersions(session, current.content, content);
    return fail(ErrorCode::Conflict,
                "USER.md has changed: it is at revision {}{}. Merge the two texts, and save with: --if-match {}",
                current.revision, current.author ? ", written by " + *current.author : "", shellWord(current.etag));
}

} // namespace

Command userMdCommands() {
    return {.name = "user-md",
            .summary = "Keeps what a Team knows of you",
            .commands = {
                calling("show", rpc::userMdGet, printUserMd).positional({"team"}),
                command("set", "Replaces a Team's USER.md. The earlier text stays in its history", setUserMd)
                    .positional({"team"})
                    .taking("file", Value::File),
                calling("history", rpc::userMdHistory, printUserMdHistory).positional({"team"}),
            }};
}

} // namespace bazilion::cli
