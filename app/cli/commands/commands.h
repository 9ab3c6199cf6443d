#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

Command commandTree();

Command agentCommands();
Command chatCommand();
Command configCommands();
Command continueCommand();
Command conversationCommands();
Command dashboardCommand();
Command decisionCommands();
Command doctorCommand();
Command profileCommands();
Command providerCommands();
Command queueCommands();
Command rpcCommand();
Command serveCommand();
Command serviceCommands();
Command setupCommand();
Command teamCommands();

} // namespace bazilion::cli
