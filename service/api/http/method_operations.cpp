#include "core/protocol/activity.h"
#include "core/protocol/approvals.h"
#include "core/protocol/attention.h"
#include "core/protocol/browser.h"
#include "core/protocol/checkpoints.h"
#include "core/protocol/conversations.h"
#include "core/protocol/doctor.h"
#include "core/protocol/lessons.h"
#include "core/protocol/local_models.h"
#include "core/protocol/memory.h"
#include "core/protocol/providers.h"
#include "core/protocol/reference.h"
#include "core/protocol/remote.h"
#include "core/protocol/skills.h"
#include "core/protocol/telegram.h"
#include "core/protocol/templates.h"
#include "core/protocol/usage.h"
#include "service/api/http/operation.h"

namespace bazilion::rest {
namespace {

struct Exposure {
    /// "GET /api/teams"
    std::string_view route;
    std::string_view method;
    std::vector<std::string_view> withheld;
    std::string_view pathParameter;
};

// Before a method goes here, check that none of its parameters names a file or a program of this computer, and that it
// neither shows a secret nor changes how turns are confined.
std::vector<Exposure> exposures() {
    using namespace rpc;
    return {
        {"GET /api/profiles", profileList.name},
        {"POST /api/profiles", profileCreate.name},
        {"GET /api/profiles/{id}", profileGet.name},
        {"PATCH /api/profiles/{id}", profileEdit.name},
        {"DELETE /api/profiles/{id}", profileDelete.name},

        {"GET /api/team-templates", templateList.name},
        {"POST /api/team-templates", templateImport.name},
        {"GET /api/team-templates/{id}", templateGet.name},
        {"PUT /api/team-templates/{id}", templateSave.name},
        {"DELETE /api/team-templates/{id}", templateDelete.name},
        {"GET /api/team-templates/{id}/history", templateHistory.name},
        {"GET /api/team-templates/{id}/diff", templateDiff.name},
        {"GET /api/team-templates/{id}/export", templateExport.name},
        {"POST /api/team-templates/{id}/restore", templateRestore.name},
        {"POST /api/team-templates/{id}/clone", templateClone.name},
        {"POST /api/team-templates/{id}/preview", templatePreview.name, {"link"}},
        {"POST /api/team-templates/{id}/spawn", templateSpawn.name, {"link"}},

        {"GET /api/teams", teamList.name},
        {"POST /api/teams", teamAdd.name, {"link"}},
        {"GET /api/teams/{team}", teamGet.name},
        {"PATCH /api/teams/{team}", teamEdit.name, {"link", "sandboxImage", "toolchains"}},
        {"DELETE /api/teams/{team}", teamRemove.name},
        {"GET /api/teams/{team}/activity", teamActivity.name},
        {"POST /api/teams/{team}/template", templateFromTeam.name},

        {"GET /api/teams/{team}/policy", policyGet.name},
        {"PUT /api/teams/{team}/policy", policySave.name},
        {"PATCH /api/teams/{team}/policy", policySetEdge.name},
        {"GET /api/teams/{team}/policy/history", policyHistory.name},
        {"GET /api/teams/{team}/policy/diff", policyDiff.name},
        {"GET /api/teams/{team}/policy/export", policyExport.name},
        {"GET /api/teams/{team}/policy/blocks", policyBlocks.name},
        {"POST /api/teams/{team}/policy/import", policyImport.name},
        {"POST /api/teams/{team}/policy/restore", policyRestore.name},
        {"POST /api/teams/{team}/policy/evaluate", policyEvaluate.name},
        {"POST /api/teams/{team}/policy/replay", policyReplay.name},

        {"GET /api/teams/{team}/user-md", userMdGet.name},
        {"PUT /api/teams/{team}/user-md", userMdSet.name},
        {"GET /api/teams/{team}/user-md/history", userMdHistory.name},
        {"GET /api/teams/{team}/memory", memoryList.name},
        {"GET /api/teams/{team}/memory/search", memorySearch.name},
        {"GET /api/teams/{team}/memory-status", memoryStatus.name},
        {"POST /api/teams/{team}/memory/reindex", memoryReindex.name},
        {"GET /api/teams/{team}/memory/{key}", memoryRead.name},
        {"PUT /api/teams/{team}/memory/{key}", memoryWrite.name},
        {"DELETE /api/teams/{team}/memory/{key}", memoryRemove.name},

        {"GET /api/agents", agentList.name},
        {"POST /api/agents", agentSpawn.name},
        {"GET /api/agents/{agent}", agentGet.name},
        {"PATCH /api/agents/{agent}", agentEdit.name},
        {"DELETE /api/agents/{agent}", agentDelete.name},
        {"POST /api/agents/{agent}/move", agentMove.name},
        {"POST /api/agents/{agent}/archive", agentArchive.name},
        {"POST /api/agents/{agent}/unarchive", agentUnarchive.name},
        {"GET /api/agents/{agent}/tools", agentTools.name},
        {"DELETE /api/agents/{agent}/browser", browserReset.name},
        {"GET /api/agents/{agent}/skills", agentSkills.name},
        {"PUT /api/agents/{agent}/skills", agentSetSkills.name},
        {"GET /api/agents/{agent}/files", homeList.name},
        {"GET /api/agents/{agent}/files/{name}", homeRead.name},
        {"PUT /api/agents/{agent}/files/{name}", homeWrite.name},
        {"DELETE /api/agents/{agent}/files/{name}", homeRemove.name},

        {"GET /api/agents/{agent}/chat", chatHistory.name},
        {"GET /api/agents/{agent}/chat/image", chatImage.name},
        {"POST /api/agents/{agent}/continue", chatContinue.name},
        {"POST /api/agents/{agent}/cancel", agentCancel.name},
        {"POST /api/agents/{agent}/compact", agentCompact.name},
        {"POST /api/agents/{agent}/read", agentMarkRead.name},
        {"GET /api/agents/{agent}/conversations", conversationList.name},
        {"POST /api/agents/{agent}/conversations", conversationNew.name},
        {"GET /api/agents/{agent}/conversations/search", conversationSearch.name},
        {"PATCH /api/agents/{agent}/conversations/{id}", conversationRename.name},
        {"POST /api/agents/{agent}/conversations/{id}/resume", conversationResume.name},
        {"GET /api/agents/{agent}/conversations/{id}/export", conversationExport.name},
        {"GET /api/agents/{agent}/conversations/{id}/context", conversationContext.name},
        {"GET /api/agents/{agent}/queue", queueList.name},
        {"DELETE /api/queue", queueDiscard.name},
        {"GET /api/queue/{id}", queueGet.name},
        {"PATCH /api/queue/{id}", queueEdit.name},
        {"DELETE /api/queue/{id}", queueRemove.name},
        {"POST /api/queue/{id}/retry", queueRetry.name},

        {"GET /api/agents/{agent}/messages", inboxList.name},
        {"POST /api/agents/{agent}/messages", mailSend.name, {}, "to"},
        {"GET /api/messages/{id}", inboxGet.name},
        {"POST /api/chains/{id}/extend", chainExtend.name},
        {"POST /api/chains/{id}/stop", chainStop.name},

        {"GET /api/approvals", approvalList.name},
        {"GET /api/approvals/{id}", approvalGet.name},
        {"POST /api/approvals/{id}/approve", approvalApprove.name},
        {"POST /api/approvals/{id}/deny", approvalDeny.name},
        {"POST /api/approvals/{id}/cancel", approvalCancel.name},
        {"GET /api/commands", commandList.name},
        {"POST /api/commands/{id}/decide", commandDecide.name},
        {"GET /api/questions", questionList.name},
        {"POST /api/questions/{id}/answer", questionAnswer.name},
        {"GET /api/attention", attentionList.name},
        {"POST /api/attention/ack", attentionAck.name},
        {"POST /api/attention/{id}/retry", attentionRetry.name},
        {"GET /api/pause", pauseGet.name},
        {"PUT /api/pause", pauseSet.name},
        {"DELETE /api/pause", pauseLift.name},

        {"GET /api/triggers", triggerList.name},
        {"POST /api/triggers", triggerAdd.name},
        {"POST /api/triggers/next", triggerNext.name},
        {"PATCH /api/triggers/{id}", triggerEdit.name},
        {"DELETE /api/triggers/{id}", triggerRemove.name},
        {"POST /api/triggers/{id}/run", triggerRun.name},
        {"GET /api/triggers/{id}/history", triggerHistory.name},

        {"GET /api/agents/{agent}/checkpoints", checkpointList.name},
        {"GET /api/checkpoints/{id}/diff", checkpointDiff.name},
        {"GET /api/checkpoints/{id}/plan", checkpointPlan.name},
        {"GET /api/agents/{agent}/learning", learningGet.name},
        {"PUT /api/agents/{agent}/learning", learningSet.name},
        {"POST /api/agents/{agent}/review", lessonReview.name},
        {"GET /api/lessons", lessonList.name},
        {"GET /api/lessons/{id}", lessonGet.name},
        {"PATCH /api/lessons/{id}", lessonEdit.name},
        {"POST /api/lessons/{id}/approve", lessonApprove.name},
        {"POST /api/lessons/{id}/reject", lessonReject.name},
        {"POST /api/lessons/{id}/revoke", lessonRevoke.name},

        {"GET /api/results", resultList.name},
        {"GET /api/results/{id}", resultGet.name},
        {"DELETE /api/results/{id}", resultRemove.name},
        {"GET /api/skills", skillList.name},
        {"GET /api/skills/{name}", skillGet.name},
        {"DELETE /api/skills/{name}", skillRemove.name},
        {"GET /api/usage", usageGet.name},
        {"GET /api/budgets", budgetList.name},
        {"PUT /api/budgets", budgetSet.name},
        {"DELETE /api/budgets", budgetRemove.name},
        {"PUT /api/layouts", layoutSet.name},

        {"GET /api/providers", providerList.name},
        {"GET /api/providers/{name}/models", providerModels.name},
        {"POST /api/providers/{name}/test", providerTest.name},
        {"GET /api/provider-presets", providerPresets.name},
        {"GET /api/local-servers", providerDetect.name, {"addresses"}},
        {"GET /api/models/{model}", modelGet.name},
        {"GET /api/local-models", modelList.name},

        {"GET /api/telegram", telegramStatus.name},
        {"POST /api/telegram/pause", telegramPause.name},
        {"POST /api/telegram/resume", telegramResume.name},
        {"POST /api/telegram/unpair", telegramUnpair.name},

        {"GET /api/service", serviceStatus.name},
        {"GET /api/service/methods", serviceMethods.name},
        {"GET /api/service/login-start", loginGet.name},
        {"GET /api/tokens", tokenList.name},
        {"GET /api/toolchains", rpc::findToolchains.name},
        {"POST /api/doctor", doctor.name, {"run"}},
        {"POST /api/browser/test", browserTest.name},
    };
}

} // namespace

std::vector<Operation> methodOperations(const Dispatcher& dispatcher) {
    std::map<std::string, MethodReference> methods;
    for (const auto& method : dispatcher.reference()) {
        methods.emplace(method.name, method);
    }
    std::vector<Operation> operations;
    for (const auto& exposure : exposures()) {
        const auto space = exposure.route.find(' ');
        operations.push_back({.verb = exposure.route.substr(0, space),
                              .path = exposure.route.substr(space + 1),
                              .method = std::move(methods.at(std::string(exposure.method))),
                              .withheld = exposure.withheld,
                              .pathParameter = exposure.pathParameter});
    }
    return operations;
}

} // namespace bazilion::rest
