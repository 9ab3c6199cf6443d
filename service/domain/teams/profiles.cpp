#include "service/domain/teams/profiles.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/persona.h"
#include "service/platform/resources.h"

namespace bazilion::profiles {
namespace {

template <class... Values>
Result<std::vector<Profile>> selectProfiles(Transaction& tx, const std::string& rest, const Values&... values) {
    const auto read = [&](const Row& row) {
        Profile profile;
        row.into(profile.id, profile.name, profile.model, profile.reasoning);
        profile.path = tx.home.profile(profile.id);
        return profile;
    };
    return tx.sql.list(read, "SELECT id, name, model, reasoning FROM profiles " + rest, values...);
}

Result<Profile> findProfile(Transaction& tx, std::string_view id) {
    auto found = TRY(selectProfiles(tx, "WHERE id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no Agent template \"{}\". See them all with: bazilion profile list",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<Profile> announceProfile(Transaction& tx, const std::string& id) {
    tx.publish(event::changed, {Resource::Profiles, id});
    return get(tx, id);
}

} // namespace

Result<std::vector<Profile>> list(Transaction& tx) {
    return selectProfiles(tx, "ORDER BY id");
}

Result<Profile> get(Transaction& tx, std::string_view id) {
    auto profile = TRY(findProfile(tx, id));
    profile.persona = TRY(persona::read(profile.path));
    return profile;
}

Result<Profile> create(Transaction& tx, const CreateProfileParams& params) {
    const auto id = TRY(validSlug("An Agent template's id", params.id));
    if (findProfile(tx, id)) {
        return fail(ErrorCode::Conflict, "The Agent template \"{}\" already exists. Edit it, or choose another id.",
                    id);
    }
    const auto name = TRY(validName("An Agent template's name", params.name.value_or(id)));
    const auto model = TRY(providers::validModel(tx, params.model));
    TRY(tx.sql.run("INSERT INTO profiles (id, name, model, reasoning) VALUES (?, ?, ?, ?)", id, name, model,
                   params.reasoning));
    // Files that the person has already put into the folder stay.
    const auto present = TRY(persona::read(tx.home.profile(id)));
    auto files = params.persona;
    if (!files.soul && !present.soul) {
        files.soul = builtInFile(QStringLiteral(":/data/SOUL.md"));
    }
    if (!files.identity && !present.identity) {
        files.identity = builtInFile(QStringLiteral(":/data/IDENTITY.md"));
    }
    TRY(persona::create(tx, tx.home.profile(id), files));
    return announceProfile(tx, id);
}

Result<Profile> edit(Transaction& tx, const EditProfileParams& params) {
    const auto profile = TRY(findProfile(tx, params.id));
    const auto name = TRY(validName("An Agent template's name", params.name.value_or(profile.name)));
    const auto model = params.model ? TRY(providers::validModel(tx, *params.model)) : profile.model;
    TRY(tx.sql.run("UPDATE profiles SET name = ?, model = ?, reasoning = ? WHERE id = ?", name, model,
                   params.reasoning.value_or(profile.reasoning), profile.id));
    TRY(persona::write(tx, profile.path, params.persona));
    return announceProfile(tx, profile.id);
}

Status remove(Transaction& tx, std::string_view id) {
    const auto profile = TRY(findProfile(tx, id));
    tx.afterCommit([folder = profile.path] { removeTree(folder); });
    tx.publish(event::changed, {Resource::Profiles, profile.id});
    return tx.sql.run("DELETE FROM profiles WHERE id = ?", profile.id);
}

} // namespace bazilion::profiles
