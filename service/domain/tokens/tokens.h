#pragma once

#include "core/protocol/remote.h"
#include "service/store/database.h"

// Who may use the HTTP API. Secrets are random, so a plain hash is all that is stored of them.
namespace bazilion::access_tokens {

Result<NewToken> create(Transaction& tx, const CreateTokenParams& params);
/// Its secret is good for one `signIn`, and is no bearer token. It replaces an unused invitation with that label.
Result<NewToken> invite(Transaction& tx, const InviteParams& params);
Result<std::vector<Token>> list(Transaction& tx);
Status revoke(Transaction& tx, const TokenRef& params);

// These find active tokens alone.
Result<std::optional<Token>> ofBearer(Transaction& tx, std::string_view secret);
Result<std::optional<Token>> ofCookie(Transaction& tx, std::string_view secret);

Status noteUse(Transaction& tx, const std::string& id);

/// Takes a token or an invitation, and returns it with the secret for a cookie. Any other text is `Denied`.
Result<NewToken> signIn(Transaction& tx, std::string_view secret);
/// The token of an invitation goes with its cookie.
Status signOut(Transaction& tx, std::string_view cookie);

} // namespace bazilion::access_tokens
