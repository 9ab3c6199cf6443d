#include "app/cli/commands/commands.h"

#include "app/cli/framework/completion.h"

namespace bazilion::cli {

Command commandTree() {
    return {.name = "bazilion",
            .summary = "Runs teams of AI agents on this computer. Start with: bazilion setup",
            .commands = {setupCommand(),     dashboardCommand(), agentCommands(),      conversationCommands(),
                         queueCommands(),    sendCommand(),      inboxCommands(),      attentionCommands(),
                         approvalCommands(), decisionCommands(), questionCommands(),   chainCommands(),
                         pauseCommand(),     resumeCommand(),    teamCommands(),       memoryCommands(),
                         triggerCommands(),  resultCommands(),   checkpointCommands(), lessonCommands(),
                         skillCommands(),    templateCommands(), profileCommands(),    providerCommands(),
                         modelCommands(),    mcpCommands(),      browserCommands(),    usageCommand(),
                         budgetCommands(),   telegramCommands(), configCommands(),     backupCommands(),
                         remoteCommands(),   tokenCommands(),    doctorCommand(),      serviceCommands(),
                         serveCommand(),     rpcCommand(),       completionsCommand()},
            .options = {{.field = "version", .description = "Print the version", .value = Value::Flag}}};
}

} // namespace bazilion::cli
