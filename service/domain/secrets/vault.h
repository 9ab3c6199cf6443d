#pragma once

#include "core/text/redactor.h"
#include "service/domain/secrets/secrets.h"
#include "service/platform/keyring.h"

namespace bazilion {

enum class KeyPlace { Keyring, File };
constexpr auto enumNames(KeyPlace /*tag*/) {
    return spellings("keyring", "file");
}

/// Seals and opens secrets with the home's master key. That key is made with the first secret, in the keyring where
/// one runs and else in a file, and is never replaced while a secret depends on it.
/// Calls may wait for the keyring, so they are not made inside a transaction.
class Vault {
public:
    Vault(Database& database, const Home& home, MainQueue& main)
        : m_database(database), m_home(home), m_keyring(main) {}

    Result<SealedSecret> seal(const std::string& name, const std::string& value, std::stop_token stop);
    Result<std::string> open(const SealedSecret& secret, std::stop_token stop);

    /// Adds every stored secret that can be opened without a second try at a keyring that has refused.
    void teach(Redactor& redactor, std::stop_token stop);

    /// Where the master key is, once it was shown to be there. Nothing while the home has none.
    Result<std::optional<KeyPlace>> check(std::stop_token stop);

    /// The master key as its file holds it, for an encrypted backup.
    Result<std::string> keyFileText(std::stop_token stop);

private:
    struct KeyRecord;

    Result<std::optional<KeyRecord>> record();
    Result<std::string> masterKey(std::stop_token stop);
    Result<std::string> fetchKey(const KeyRecord& record, std::stop_token stop);
    /// With no `place`, in the keyring if that takes it.
    Result<std::string> createKey(std::optional<KeyPlace> place, std::stop_token stop);

    Database& m_database;
    const Home& m_home;
    Keyring m_keyring;
    std::timed_mutex m_mutex;
    std::string m_key;
    std::atomic<bool> m_refused = false;
};

} // namespace bazilion
