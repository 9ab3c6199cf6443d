#include "service/domain/tokens/tokens.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/digest.h"

#include <QRandomGenerator>

#include <fmt/ranges.h>

namespace bazilion::access_tokens {
namespace {

constexpr std::size_t maxLabelBytes = 200;
constexpr std::int64_t maxTokenDays = 36500;
constexpr int maxCookiesOfToken = 32;

std::string newSecret() {
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return fmt::format("bzl_{:08x}", fmt::join(words, ""));
}

template <class... Values>
Result<std::vector<Token>> selectTokens(Transaction& tx, const std::string& where, const Values&... values) {
    const auto read = [&](const Row& row) {
        Token token;
        bool invited = false;
        row.into(token.id, token.label, invited, token.createdAt, token.expiresAt, token.lastUsedAt);
        if (!token.expiresAt || *token.expiresAt > tx.now) {
            token.state = invited ? TokenState::Invited : TokenState::Active;
        }
        return token;
    };
    return tx.sql.list(read,
                       "SELECT id, label, invited, created_at, expires_at, last_used_at FROM tokens WHERE " + where +
                           " ORDER BY rowid DESC",
                       values...);
}

Result<std::optional<Token>> activeToken(Transaction& tx, const std::string& where, const std::string& value) {
    const auto found = TRY(selectTokens(tx, where, value));
    return found.empty() || found.front().state != TokenState::Active ? std::nullopt : std::optional(found.front());
}

Result<std::string> validLabel(std::string_view typed) {
    auto label = toValidText(trimmed(typed));
    if (label.empty() || label.size() > maxLabelBytes || label.contains('\n')) {
        return fail(ErrorCode::InvalidInput, "A token needs a label of one line and at most {} bytes, such as \"CI\".",
                    maxLabelBytes);
    }
    return label;
}

Result<NewToken> insertToken(Transaction& tx, const std::string& label, TokenState state,
                             std::optional<Timestamp> expiresAt) {
    NewToken made{{newUuid(), label, state, tx.now, expiresAt}, newSecret()};
    TRY(tx.sql.run("INSERT INTO tokens (id, label, hash, invited, created_at, expires_at) VALUES (?, ?, ?, ?, ?, ?)",
                   made.id, label, sha256Hex(made.token), state == TokenState::Invited, tx.now, expiresAt));
    tx.publish(event::changed, {Resource::Tokens});
    return made;
}

} // namespace

Result<NewToken> create(Transaction& tx, const CreateTokenParams& params) {
    const auto label = TRY(validLabel(params.label));
    if (params.days && params.expiresAt) {
        return fail(ErrorCode::InvalidInput, "Give a number of days or a time of expiry, not both.");
    }
    if (params.days && (*params.days < 1 || *params.days > maxTokenDays)) {
        return fail(ErrorCode::InvalidInput, "\"days\" must be from 1 to {}. Leave it out for a token that lasts.",
                    maxTokenDays);
    }
    if (params.expiresAt && *params.expiresAt <= tx.now) {
        return fail(ErrorCode::InvalidInput, "{} has passed. Give a later time.", toIsoTime(*params.expiresAt));
    }
    return insertToken(tx, label, TokenState::Active,
                       params.days ? tx.now + std::chrono::days(*params.days) : params.expiresAt);
}

Result<NewToken> invite(Transaction& tx, const InviteParams& params) {
    const auto label = TRY(validLabel(params.label));
    TRY(tx.sql.run("DELETE FROM tokens WHERE invited AND (label = ? OR expires_at <= ?)", label, tx.now));
    return insertToken(tx, label, TokenState::Invited, tx.now + invitationLifetime);
}

Result<std::vector<Token>> list(Transaction& tx) {
    return selectTokens(tx, "NOT invited OR expires_at > ?", tx.now);
}

Status revoke(Transaction& tx, const TokenRef& params) {
    const auto wanted = foldCase(trimmed(params.id));
    auto found = TRY(list(tx));
    std::erase_if(found, [&](const Token& token) { return token.id != wanted && foldCase(token.label) != wanted; });
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "No token has that id or label. See them with: bazilion token list");
    }
    if (found.size() > 1) {
        return fail(ErrorCode::Conflict, "{} tokens have that label. Give the id of one, from: bazilion token list",
                    found.size());
    }
    tx.publish(event::changed, {Resource::Tokens});
    return tx.sql.run("DELETE FROM tokens WHERE id = ?", found.front().id);
}

Result<std::optional<Token>> ofBearer(Transaction& tx, std::string_view secret) {
    return activeToken(tx, "hash = ?", sha256Hex(secret));
}

Result<std::optional<Token>> ofCookie(Transaction& tx, std::string_view secret) {
    return activeToken(tx, "id = (SELECT token_id FROM token_cookies c WHERE c.hash = ?)", sha256Hex(secret));
}

Status noteUse(Transaction& tx, const std::string& id) {
    tx.publish(event::changed, {Resource::Tokens});
    return tx.sql.run("UPDATE tokens SET last_used_at = ? WHERE id = ?", tx.now, id);
}

Result<NewToken> signIn(Transaction& tx, std::string_view secret) {
    const auto found = TRY(selectTokens(tx, "hash = ?", sha256Hex(trimmed(secret))));
    if (found.empty() || found.front().state == TokenState::Expired) {
        return fail(ErrorCode::Denied, "That token or link is wrong, used up, expired or revoked. Get another on the "
                                       "computer, in Settings under Remote access.");
    }
    const auto& id = found.front().id;
    TRY(tx.sql.run("UPDATE tokens SET invited = 0, hash = NULL, expires_at = ? WHERE id = ? AND invited",
                   tx.now + phoneTokenLifetime, id));
    const auto cookie = newSecret();
    TRY(tx.sql.run("INSERT INTO token_cookies (hash, token_id) VALUES (?, ?)", sha256Hex(cookie), id));
    TRY(tx.sql.run("DELETE FROM token_cookies WHERE rowid IN (SELECT rowid FROM token_cookies WHERE token_id = ? "
                   "ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                   id, maxCookiesOfToken));
    TRY(noteUse(tx, id));
    return NewToken{TRY(ofCookie(tx, cookie)).value(), cookie};
}

Status signOut(Transaction& tx, std::string_view cookie) {
    const auto hash = sha256Hex(cookie);
    tx.publish(event::changed, {Resource::Tokens});
    TRY(tx.sql.run("DELETE FROM tokens WHERE hash IS NULL AND id = (SELECT token_id FROM token_cookies c WHERE "
                   "c.hash = ?)",
                   hash));
    return tx.sql.run("DELETE FROM token_cookies WHERE hash = ?", hash);
}

} // namespace bazilion::access_tokens
