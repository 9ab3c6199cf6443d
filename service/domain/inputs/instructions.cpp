#include "service/domain/inputs/instructions.h"

#include "core/text/strings.h"
#include "service/domain/notices/notices.h"
#include "service/platform/workspace_files.h"

namespace bazilion::instructions {

std::string read(const Home& home, const Path& root) {
    constexpr std::size_t maxInstructionBytes = 64 * 1024;
    const auto name = findIgnoringCase(root, "AGENTS.md");
    if (!name) {
        return {};
    }
    const auto bytes = readInWorkspace(root, home.root, *name, maxInstructionBytes);
    if (!bytes) {
        return fmt::format("[Left out: {}]", bytes.error().message);
    }
    return decodeTextFile(*bytes) +
           (bytes->size() == maxInstructionBytes ? "\n[Cut at 64 KiB. The file has more.]" : "");
}

Status remember(Transaction& tx, const OpenTurn& turn, std::string_view text) {
    return tx.sql.run("UPDATE turns SET instructions = ? WHERE id = ?", text, turn.id);
}

Status reportChange(Transaction& tx, const OpenTurn& turn) {
    for (const auto& row : TRY(tx.sql.rows(
             "SELECT team_id, instructions FROM turns WHERE id = ? AND instructions IS NOT NULL", turn.id))) {
        std::string team;
        std::string before;
        row.into(team, before);
        if (const auto root = realPath(tx.home.team(team))) {
            TRY(notices::trustedChange(tx, turn.input.agentId, turn.input.conversationId, "AGENTS.md", before,
                                       read(tx.home, *root)));
        }
        TRY(tx.sql.run("UPDATE turns SET instructions = NULL WHERE id = ?", turn.id));
    }
    return {};
}

} // namespace bazilion::instructions
