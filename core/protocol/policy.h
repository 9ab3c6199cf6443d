#pragma once

#include "core/protocol/decisions.h"
#include "core/protocol/teams.h"

namespace bazilion {

struct PolicyMember {
    std::string id;
    std::string name;
    bool archived = false;
    bool former = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &PolicyMember::id),
            field("name", &PolicyMember::name),
            field("archived", &PolicyMember::archived),
            field("former", &PolicyMember::former,
                  "It has left the Team, and only an edge of an earlier revision names it"),
        };
    }
};

struct Policy {
    std::string teamId;
    std::int64_t revision = 0;
    bool enforced = false;
    std::vector<PolicyMember> members;
    std::vector<Edge> edges;
    std::vector<NodePosition> positions;

    static constexpr auto fields() {
        return std::tuple{
            field("teamId", &Policy::teamId),
            field("revision", &Policy::revision),
            field("enforced", &Policy::enforced,
                  "False while BAZILION_TEAM_POLICY_ENFORCEMENT is off: then no edge is consulted"),
            field("members", &Policy::members),
            field("edges", &Policy::edges),
            field("positions", &Policy::positions),
        };
    }
};

struct GetPolicyParams {
    std::string team;
    std::optional<std::int64_t> revision;

    static constexpr auto fields() {
        return std::tuple{field("team", &GetPolicyParams::team, "The Team's slug"),
                          field("revision", &GetPolicyParams::revision, "An earlier revision")};
    }
};

struct SavePolicyParams {
    std::string team;
    std::int64_t expectedRevision = 0;
    std::vector<Edge> edges;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SavePolicyParams::team, "The Team's slug"),
            field("expectedRevision", &SavePolicyParams::expectedRevision,
                  "The revision that these edges were drawn on"),
            field("edges", &SavePolicyParams::edges, "All of them"),
        };
    }
};

enum class EdgeSetting { Allow, ApprovalRequired, None };
constexpr auto enumNames(EdgeSetting /*tag*/) {
    return spellings("allow", "approval_required", "none");
}

struct SetEdgeParams {
    std::string team;
    std::string source;
    std::string target;
    EdgeSetting posture = EdgeSetting::None;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SetEdgeParams::team, "The Team's slug"),
            field("source", &SetEdgeParams::source, "user, outside, or agent:<name or id>"),
            field("target", &SetEdgeParams::target, "user, outside, or agent:<name or id>"),
            field("posture", &SetEdgeParams::posture, "none removes the edge"),
            field("expectedRevision", &SetEdgeParams::expectedRevision,
                  "Fails if the policy has moved on from this revision"),
        };
    }
};

struct RestorePolicyParams {
    std::string team;
    std::int64_t revision = 0;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &RestorePolicyParams::team, "The Team's slug"),
            field("revision", &RestorePolicyParams::revision,
                  "The revision whose edges come back, without those of former members"),
            field("expectedRevision", &RestorePolicyParams::expectedRevision,
                  "Fails if the policy has moved on from this revision"),
        };
    }
};

struct EvaluateParams {
    std::string team;
    std::string source;
    std::string target;
    std::optional<std::vector<Edge>> draft;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &EvaluateParams::team, "The Team's slug"),
            field("source", &EvaluateParams::source, "user, outside, or agent:<name or id>"),
            field("target", &EvaluateParams::target, "user, outside, or agent:<name or id>"),
            field("draft", &EvaluateParams::draft,
                  "Edges to consult in place of this Team's, as if enforcement were on"),
        };
    }
};

enum class RevisionCause { Created, Saved, Restored, Imported, Spawned, TemplateSpawned, MovedIn, MovedOut, Deleted };
constexpr auto enumNames(RevisionCause /*tag*/) {
    return spellings("created", "saved", "restored", "imported", "spawned", "template_spawned", "moved_in", "moved_out",
                     "deleted");
}

struct Revision {
    std::int64_t revision = 0;
    Timestamp time;
    RevisionCause cause = RevisionCause::Saved;
    std::string detail;

    static constexpr auto fields() {
        return std::tuple{
            field("revision", &Revision::revision),
            field("time", &Revision::time),
            field("cause", &Revision::cause),
            field("detail", &Revision::detail,
                  "The Agent's name, the template's id, or the revision that was restored"),
        };
    }
};

struct DiffPolicyParams {
    std::string team;
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &DiffPolicyParams::team, "The Team's slug"),
            field("from", &DiffPolicyParams::from, "A revision. Without it: what its Team Templates spawned"),
            field("to", &DiffPolicyParams::to, "By default the present revision"),
        };
    }
};

struct ImportPolicyParams {
    std::string team;
    std::string document;
    bool apply = false;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &ImportPolicyParams::team, "The Team's slug"),
            field("document", &ImportPolicyParams::document, "The text of a bazilion.team-policy file"),
            defaulted("apply", &ImportPolicyParams::apply,
                      "Make the change. Without it, only the differences are shown"),
            field("expectedRevision", &ImportPolicyParams::expectedRevision, "In place of the file's"),
        };
    }
};

struct BlocksParams {
    std::string team;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("team", &BlocksParams::team, "The Team's slug"),
                          field("limit", &BlocksParams::limit, "At most this many, the newest ones")};
    }
};

struct ReplayParams {
    std::string team;
    std::vector<Edge> draft;

    static constexpr auto fields() {
        return std::tuple{field("team", &ReplayParams::team, "The Team's slug"), field("draft", &ReplayParams::draft)};
    }
};

/// Attempts of the last week on one route that a draft decides differently.
struct ReplayedRoute {
    Party source;
    Party target;
    Verdict before = Verdict::Deny;
    Verdict after = Verdict::Deny;
    std::int64_t count = 0;
    Timestamp lastTime;

    static constexpr auto fields() {
        return std::tuple{
            field("source", &ReplayedRoute::source), field("target", &ReplayedRoute::target),
            field("before", &ReplayedRoute::before), field("after", &ReplayedRoute::after),
            field("count", &ReplayedRoute::count),   field("lastTime", &ReplayedRoute::lastTime),
        };
    }
};

struct Replay {
    std::int64_t attempts = 0;
    std::vector<ReplayedRoute> changes;

    static constexpr auto fields() {
        return std::tuple{field("attempts", &Replay::attempts, "How many were decided again"),
                          field("changes", &Replay::changes)};
    }
};

namespace rpc {
inline constexpr Method<GetPolicyParams, Policy> policyGet{"policy.get", "Shows a Team's policy"};
inline constexpr Method<SavePolicyParams, Policy> policySave{"policy.save", "Replaces a Team's edges, as one revision"};
inline constexpr Method<SetEdgeParams, Policy> policySetEdge{"policy.setEdge", "Adds, changes or removes one edge"};
inline constexpr Method<RestorePolicyParams, Policy> policyRestore{"policy.restore",
                                                                   "Brings back an earlier revision, as a new one"};
inline constexpr Method<EvaluateParams, Decision> policyEvaluate{
    "policy.evaluate", "Shows how a crossing would be decided. It writes nothing"};
inline constexpr Method<TeamId, Items<Revision>> policyHistory{"policy.history",
                                                               "Lists a policy's revisions, newest first"};
inline constexpr Method<DiffPolicyParams, Items<Difference>> policyDiff{
    "policy.diff", "Compares a Team with its source, or two revisions of its policy"};
inline constexpr Method<TeamId, Document> policyExport{"policy.export",
                                                       "Writes a policy as a bazilion.team-policy file"};
inline constexpr Method<ImportPolicyParams, ImportResult> policyImport{
    "policy.import", "Compares a policy with a file, and can apply that"};
inline constexpr Method<BlocksParams, Items<Attempt>> policyBlocks{"policy.blocks",
                                                                   "Lists a Team's denied attempts, newest first"};
inline constexpr Method<ReplayParams, Replay> policyReplay{"policy.replay",
                                                           "Decides the last week's attempts again under a draft"};
} // namespace rpc

} // namespace bazilion
