#pragma once

#include "core/protocol/method.h"

namespace bazilion {

inline constexpr std::chrono::minutes invitationLifetime{10};
/// Of the token that an accepted invitation becomes.
inline constexpr std::chrono::days phoneTokenLifetime{90};

/// `Invited`: a sign-in link that has not been opened yet.
enum class TokenState { Active, Invited, Expired };
constexpr auto enumNames(TokenState /*tag*/) {
    return spellings("active", "invited", "expired");
}

struct Token {
    std::string id;
    std::string label;
    TokenState state = TokenState::Expired;
    Timestamp createdAt;
    std::optional<Timestamp> expiresAt;
    std::optional<Timestamp> lastUsedAt;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Token::id),
            field("label", &Token::label),
            field("state", &Token::state),
            field("createdAt", &Token::createdAt),
            field("expiresAt", &Token::expiresAt),
            field("lastUsedAt", &Token::lastUsedAt, "To within five minutes"),
        };
    }
};

struct NewToken : Token {
    std::string token;

    static constexpr auto fields() {
        return std::tuple_cat(Token::fields(),
                              std::tuple{field("token", &NewToken::token, "The secret. It is never shown again")});
    }
};

struct CreateTokenParams {
    std::string label;
    std::optional<std::int64_t> days;
    std::optional<Timestamp> expiresAt;

    static constexpr auto fields() {
        return std::tuple{
            field("label", &CreateTokenParams::label, "Who or what will use it"),
            field("days", &CreateTokenParams::days, "It expires after this many days; by default never"),
            field("expiresAt", &CreateTokenParams::expiresAt, "Or at this time"),
        };
    }
};

struct TokenRef {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &TokenRef::id, "The token's id, or its label")}; }
};

struct InviteParams {
    std::string label = "Phone";

    static constexpr auto fields() {
        return std::tuple{defaulted("label", &InviteParams::label, "The device's name in the list of tokens")};
    }
};

struct Invitation : Token {
    std::string link;

    static constexpr auto fields() {
        return std::tuple_cat(Token::fields(), std::tuple{field("link", &Invitation::link, "It signs one browser in")});
    }
};

struct RemoteStatus {
    std::optional<std::string> url;
    std::optional<std::string> publicOrigin;
    std::optional<std::string> problem;

    static constexpr auto fields() {
        return std::tuple{
            field("url", &RemoteStatus::url, "Where it listens. Missing while it does not"),
            field("publicOrigin", &RemoteStatus::publicOrigin),
            field("problem", &RemoteStatus::problem, "Why it cannot listen on the port that is set"),
        };
    }
};

namespace rpc {
inline constexpr Method<CreateTokenParams, NewToken> tokenCreate{"token.create", "Makes a token for the HTTP API"};
inline constexpr Method<Empty, Items<Token>> tokenList{"token.list", "Lists the tokens, newest first"};
inline constexpr Method<TokenRef, Empty> tokenRevoke{"token.revoke",
                                                     "Deletes a token, and ends its streams and its sign-ins"};
inline constexpr Method<Empty, RemoteStatus> remoteStatus{
    "remote.status", "Says where the HTTP API listens. A port that was taken is tried again"};
inline constexpr Method<InviteParams, Invitation> remoteInvite{
    "remote.invite", "Makes a link that signs in to the phone page once, within 10 minutes"};
} // namespace rpc

} // namespace bazilion
