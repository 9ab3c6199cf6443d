#include "service/domain/inputs/turn_records.h"
#include "service/domain/notices/notices.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/user_md.h"
#include "service/tools/person/person_tools.h"

namespace bazilion::person_tools {
namespace {

struct UserMdArguments {
    std::string content;
    std::string ifMatch;

    static constexpr auto fields() {
        return std::tuple{field("content", &UserMdArguments::content),
                          field("if_match", &UserMdArguments::ifMatch, "The etag from user_md_get")};
    }
};

Result<ToolOutcome> runUserMdGet(const Empty& /*arguments*/, ToolContext& context) {
    const auto current = TRY(context.database.read([&](Transaction& tx) -> Result<UserMd> {
        return user_md::get(tx, {TRY(agents::find(tx, context.turn.input.agentId)).teamId});
    }));
    return ToolOutcome{.text = fmt::format("etag: {}\n\n{}", current.etag, current.content)};
}

Result<ToolOutcome> runUserMdWrite(const UserMdArguments& arguments, ToolContext& context) {
    const auto& input = context.turn.input;
    const auto saved = TRY(context.database.write([&](Transaction& tx) -> Result<UserMd> {
        const auto agent = TRY(agents::find(tx, input.agentId));
        const auto before = TRY(user_md::get(tx, {agent.teamId}));
        auto after = TRY(user_md::set(tx, {agent.teamId, arguments.content, arguments.ifMatch}, agent.name));
        if (context.turn.boundary.kind == TurnKind::Protected) {
            TRY(notices::trustedChange(tx, agent.id, input.conversationId, "USER.md", before.content, after.content));
        }
        return after;
    }));
    return ToolOutcome{.text = "Saved. etag: " + saved.etag};
}

} // namespace

Tool userMdGet() {
    return makeTool("user_md_get", "Read USER.md, the Team's notes on the person, with its etag.", runUserMdGet);
}

Tool userMdWrite() {
    return makeTool("user_md_write", "Replace USER.md, at most 12000 bytes.", runUserMdWrite);
}

} // namespace bazilion::person_tools
