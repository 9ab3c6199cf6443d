#include "service/domain/secrets/vault.h"

#include "core/base/ids.h"
#include "service/platform/log.h"

#include <sodium.h>

namespace bazilion {

struct Vault::KeyRecord {
    std::string id;
    KeyPlace place = KeyPlace::File;
    std::string proof;
};

namespace {

constexpr std::size_t keyBytes = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr std::size_t nonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t tagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

unsigned char* bytesOf(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

const unsigned char* bytesOf(const std::string& text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string toHex(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toHex().toStdString();
}

std::string fromHex(const std::string& hex) {
    return QByteArray::fromHex(QByteArray::fromStdString(hex)).toStdString();
}

std::string randomBytes(std::size_t count) {
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

/// The name is authenticated with the value, so that one secret cannot be passed off as another.
SealedSecret encrypt(const std::string& key, const std::string& name, const std::string& value) {
    const auto nonce = randomBytes(nonceBytes);
    std::string cipher(value.size() + tagBytes, '\0');
    crypto_aead_xchacha20poly1305_ietf_encrypt(bytesOf(cipher), nullptr, bytesOf(value), value.size(), bytesOf(name),
                                               name.size(), nullptr, bytesOf(nonce), bytesOf(key));
    return {name, toHex(nonce + cipher)};
}

std::optional<std::string> decrypt(const std::string& key, const SealedSecret& secret) {
    const auto sealed = fromHex(secret.sealed);
    if (key.size() != keyBytes || sealed.size() < nonceBytes + tagBytes) {
        return std::nullopt;
    }
    std::string value(sealed.size() - nonceBytes - tagBytes, '\0');
    const int status = crypto_aead_xchacha20poly1305_ietf_decrypt(
        bytesOf(value), nullptr, nullptr, bytesOf(sealed) + nonceBytes, sealed.size() - nonceBytes,
        bytesOf(secret.name), secret.name.size(), bytesOf(sealed), bytesOf(key));
    return status == 0 ? std::optional(value) : std::nullopt;
}

} // namespace

Result<SealedSecret> Vault::seal(const std::string& name, const std::string& value, std::stop_token stop) {
    hideFromLog(value);
    return encrypt(TRY(masterKey(stop)), name, value);
}

Result<std::string> Vault::open(const SealedSecret& secret, std::stop_token stop) {
    const auto value = decrypt(TRY(masterKey(stop)), secret);
    if (!value) {
        return fail(ErrorCode::StorageFailed, "The stored secret {} is damaged. Enter it again.", secret.name);
    }
    hideFromLog(*value);
    return *value;
}

void Vault::teach(Redactor& redactor, std::stop_token stop) {
    for (const auto& secret : m_database.read(secrets::list).value_or(std::vector<SealedSecret>())) {
        if (m_refused) {
            return;
        }
        if (const auto value = open(secret, stop)) {
            redactor.add(*value);
            redactor.add(toHex(masterKey(stop).value_or("")));
        }
    }
}

Result<std::optional<KeyPlace>> Vault::check(std::stop_token stop) {
    if (!TRY(record())) {
        return std::nullopt;
    }
    TRY(masterKey(stop));
    return TRY(record()).value_or(KeyRecord()).place;
}

Result<std::string> Vault::keyFileText(std::stop_token stop) {
    return toHex(TRY(masterKey(stop))) + "\n";
}

Result<std::optional<Vault::KeyRecord>> Vault::record() {
    const auto rows =
        TRY(m_database.read([](Transaction& tx) { return tx.sql.rows("SELECT id, place, proof FROM master_key"); }));
    std::optional<KeyRecord> found;
    if (!rows.empty()) {
        auto& key = found.emplace();
        rows.front().into(key.id, key.place, key.proof);
    }
    return found;
}

Result<std::string> Vault::masterKey(std::stop_token stop) {
    // Its holder may be waiting for the person to unlock the keyring.
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + Milliseconds(200))) {
        if (stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "Stopped while waiting for the keyring.");
        }
    }
    if (m_key.empty()) {
        if (sodium_init() < 0) {
            return fail(ErrorCode::Internal, "libsodium cannot start: the system gives no random numbers.");
        }
        const auto known = TRY(record());
        auto key = known ? fetchKey(*known, stop) : createKey(std::nullopt, stop);
        m_refused = !key;
        m_key = TRY(std::move(key));
    }
    return m_key;
}

Result<std::string> Vault::fetchKey(const KeyRecord& record, std::stop_token stop) {
    const bool inKeyring = record.place == KeyPlace::Keyring;
    const auto stored = inKeyring ? m_keyring.read(record.id, stop) : readFile(m_home.masterKey(), 1024);
    if (stored && decrypt(fromHex(*stored), {record.id, record.proof})) {
        return fromHex(*stored);
    }
    // A keyring that is locked or silent may still hold the key.
    const bool isLost = stored || !inKeyring || stored.error().code == ErrorCode::NotFound || !Keyring::mayExist();
    if (isLost && TRY(m_database.read(secrets::list)).empty()) {
        return createKey(Keyring::mayExist() ? record.place : KeyPlace::File, stop);
    }
    if (!isLost) {
        return fail(ErrorCode::Unavailable,
                    "The keyring does not give the master key ({}). Unlock the keyring, then retry. If it is gone for "
                    "good, remove every stored API key, and start the service once without DBUS_SESSION_BUS_ADDRESS.",
                    stored.error().message);
    }
    return fail(ErrorCode::Unavailable,
                "The master key for the stored API keys cannot be had from {} ({}). {}, then retry. If it is lost for "
                "good, remove every stored API key and enter them again.",
                inKeyring ? "the keyring" : m_home.masterKey().string(),
                stored ? "it is another key" : stored.error().message,
                inKeyring ? "Unlock the keyring" : "Put that file back");
}

Result<std::string> Vault::createKey(std::optional<KeyPlace> place, std::stop_token stop) {
    auto key = randomBytes(keyBytes);
    const auto id = "master-key-" + newUuid();
    const bool inKeyring = place != KeyPlace::File && Keyring::mayExist() && m_keyring.write(id, toHex(key), stop) &&
                           m_keyring.read(id, stop).value_or("") == toHex(key);
    if (!inKeyring && place == KeyPlace::Keyring) {
        return fail(ErrorCode::Unavailable, "The keyring did not take a master key. Unlock the keyring, then retry.");
    }
    if (!inKeyring) {
        TRY(replaceFile(m_home.masterKey(), toHex(key) + "\n"));
    }
    TRY(m_database.write([&](Transaction& tx) -> Status {
        TRY(tx.sql.run("DELETE FROM master_key"));
        return tx.sql.run("INSERT INTO master_key (id, place, proof) VALUES (?, ?, ?)", id,
                          inKeyring ? KeyPlace::Keyring : KeyPlace::File, encrypt(key, id, "").sealed);
    }));
    return key;
}

} // namespace bazilion
