#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

Command commandTree();

Command activityCommand();
Command agentCommands();
Command approvalCommands();
Command attentionCommands();
Command backupCommands();
Command browserCommands();
Command budgetCommands();
Command chainCommands();
Command chatCommand();
Command checkpointCommands();
Command compactCommand();
Command configCommands();
Command continueCommand();
Command conversationCommands();
Command dashboardCommand();
Command decisionCommands();
Command doctorCommand();
Command homeCommands();
Command inboxCommands();
Command inspectCommand();
Command lessonCommands();
Command mcpCommands();
Command memoryCommands();
Command modelCommands();
Command pauseCommand();
Command policyCommands();
Command profileCommands();
Command providerCommands();
Command questionCommands();
Command queueCommands();
Command remoteCommands();
Command resultCommands();
Command resumeCommand();
Command rpcCommand();
Command sendCommand();
Command serveCommand();
Command serviceCommands();
Command setupCommand();
Command skillCommands();
Command teamCommands();
Command telegramCommands();
Command templateCommands();
Command tokenCommands();
Command triggerCommands();
Command usageCommand();
Command userMdCommands();

} // namespace bazilion::cli
