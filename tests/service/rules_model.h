#pragma once

#include "core/protocol/decisions.h"

#include <map>

namespace bazilion::testing {

/// The rules of membership, policy and mail as simply as they can be written, to hold the service against.
/// An end is "user", "outside_team" or an Agent's id.
struct RulesModel {
    struct Member {
        std::string team;
        bool archived = false;
        int moves = 0;
    };

    struct Held {
        std::string from;
        std::string to;
        std::string mailId;
        int moves = 0;
    };

    std::map<std::string, Member> members;
    std::map<std::string, std::int64_t> revisions;
    std::map<std::pair<std::string, std::string>, Posture> edges;
    std::map<std::string, Held> pending;
    std::multimap<std::string, std::string> delivered; ///< Mail ids by recipient.
    bool enforced = true;

    void join(const std::string& id, const std::string& team, bool withPeers, bool withOutside) {
        members[id].team = team;
        ++revisions[team];
        const auto connect = [&](const std::string& other) {
            edges[{id, other}] = edges[{other, id}] = Posture::Allow;
        };
        for (const auto& [other, member] : members) {
            if (withPeers && other != id && member.team == team) {
                connect(other);
            }
        }
        if (withPeers) {
            connect("user");
        }
        if (withOutside) {
            connect("outside_team");
        }
    }

    void leave(const std::string& id) {
        ++revisions[members.at(id).team];
        std::erase_if(edges, [&](const auto& edge) { return edge.first.first == id || edge.first.second == id; });
    }

    int movesOf(const std::string& from, const std::string& to) const {
        return members.at(from).moves + members.at(to).moves;
    }

    Verdict decide(const std::string& from, const std::string& to) const {
        if (from == to || members.at(from).archived || members.at(to).archived) {
            return Verdict::Deny;
        }
        if (!enforced) {
            return Verdict::Allow;
        }
        const auto along = [&](const std::string& source, const std::string& target) {
            const auto edge = edges.find({source, target});
            if (edge == edges.end()) {
                return Verdict::Deny;
            }
            return edge->second == Posture::Allow ? Verdict::Allow : Verdict::ApprovalRequired;
        };
        const bool together = members.at(from).team == members.at(to).team;
        return together ? along(from, to) : std::max(along(from, "outside_team"), along("outside_team", to));
    }
};

} // namespace bazilion::testing
