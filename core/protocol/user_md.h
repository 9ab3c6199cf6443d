#pragma once

#include "core/protocol/teams.h"

namespace bazilion {

inline constexpr std::size_t maxUserMdBytes = 12000;

/// One version of what a Team knows of the person.
struct UserMd {
    std::string teamId;
    std::int64_t revision = 0;
    std::string etag;
    std::string content;
    std::optional<std::string> author;
    std::optional<Timestamp> updatedAt;

    static constexpr auto fields() {
        return std::tuple{
            field("teamId", &UserMd::teamId),
            field("revision", &UserMd::revision, "0 while the Team has none"),
            field("etag", &UserMd::etag),
            field("content", &UserMd::content),
            field("author", &UserMd::author, "The Agent that wrote it; missing for the person and for a template"),
            field("updatedAt", &UserMd::updatedAt),
        };
    }
};

struct GetUserMdParams {
    std::string team;
    std::optional<std::int64_t> revision;

    static constexpr auto fields() {
        return std::tuple{field("team", &GetUserMdParams::team, "The Team's slug"),
                          field("revision", &GetUserMdParams::revision, "An earlier revision")};
    }
};

struct SetUserMdParams {
    std::string team;
    std::string content;
    std::string ifMatch;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SetUserMdParams::team, "The Team's slug"),
            field("content", &SetUserMdParams::content, "At most 12,000 bytes"),
            field("ifMatch", &SetUserMdParams::ifMatch,
                  "The etag of the version that was edited. Another is a conflict"),
        };
    }
};

namespace rpc {
inline constexpr Method<GetUserMdParams, UserMd> userMdGet{"userMd.get", "Shows a Team's USER.md"};
inline constexpr Method<SetUserMdParams, UserMd> userMdSet{"userMd.set",
                                                           "Saves a Team's USER.md, unless someone else has since"};
inline constexpr Method<TeamId, Items<UserMd>> userMdHistory{
    "userMd.history", "Lists the last 200 versions of a Team's USER.md, newest first"};
} // namespace rpc

} // namespace bazilion
