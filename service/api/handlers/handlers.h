#pragma once

#include "service/api/dispatcher.h"
#include "service/turns/turn_runner.h"

namespace bazilion {

namespace rest {
class Server;
}

namespace telegram {
class Bot;
} // namespace telegram

/// `stopService` may be called from any thread.
void addServiceMethods(Dispatcher& api, Services& services, TurnRunner& turns, std::function<void()> stopService);
void addConfigMethods(Dispatcher& api, Services& services);
void addProviderMethods(Dispatcher& api, Services& services);
void addLocalModelMethods(Dispatcher& api, Services& services);
void addUsageMethods(Dispatcher& api);
void addConversationMethods(Dispatcher& api, Services& services);
void addLoginMethods(Dispatcher& api, Services& services);
void addProfileMethods(Dispatcher& api);
void addTeamMethods(Dispatcher& api, Services& services);
void addMemoryMethods(Dispatcher& api, Services& services);
void addSkillMethods(Dispatcher& api, Services& services);
void addAgentMethods(Dispatcher& api, Services& services, TurnRunner& turns);
void addChatMethods(Dispatcher& api, Services& services);
void addPolicyMethods(Dispatcher& api);
void addTemplateMethods(Dispatcher& api);
void addApprovalMethods(Dispatcher& api, Services& services);
void addMailMethods(Dispatcher& api);
void addAttentionMethods(Dispatcher& api, Services& services, TurnRunner& turns);
void addUserMdMethods(Dispatcher& api);
void addTriggerMethods(Dispatcher& api);
void addResultMethods(Dispatcher& api, Services& services);
void addQuestionMethods(Dispatcher& api, Services& services);
void addQueueMethods(Dispatcher& api, Services& services);
void addTelegramMethods(Dispatcher& api, Services& services, telegram::Bot& bot);
void addRemoteMethods(Dispatcher& api, Services& services, rest::Server& server);
void addMcpMethods(Dispatcher& api, Services& services);
void addBrowserMethods(Dispatcher& api, Services& services);
void addBoundaryMethods(Dispatcher& api, Services& services);
void addCheckpointMethods(Dispatcher& api, Services& services);
void addLessonMethods(Dispatcher& api, Services& services);
void addBackupMethods(Dispatcher& api, Services& services);

} // namespace bazilion
