#include "service/domain/teams/profiles.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/persona.h"
#include "service/domain/teams/skill_choices.h"
#include "service/domain/unsettled.h"
#include "service/platform/resources.h"

namespace bazilion::profiles {
namespace {

const std::vector<CreateProfileParams>& builtInProfiles() {
    static const auto all = [] {
        auto profiles =
            fromJsonText<std::vector<CreateProfileParams>>(builtInFile(QStringLiteral(":/data/profiles.json")));
        for (auto& profile : profiles) {
            const auto folder = QStringLiteral(":/data/profiles/") + QString::fromStdString(profile.id);
            profile.persona = {.soul = builtInFile(folder + "/SOUL.md"),
                               .identity = builtInFile(folder + "/IDENTITY.md")};
        }
        return profiles;
    }();
    return all;
}

const CreateProfileParams* builtInProfile(const std::string& id) {
    const auto found = std::ranges::find(builtInProfiles(), id, &CreateProfileParams::id);
    return found == builtInProfiles().end() ? nullptr : &*found;
}

Profile unedited(Transaction& tx, const CreateProfileParams& builtIn) {
    return {.id = builtIn.id,
            .name = builtIn.name.value_or(builtIn.id),
            .path = tx.home.profile(builtIn.id),
            .communication = builtIn.communication,
            .builtIn = true};
}

template <class... Values>
Result<std::vector<Profile>> selectProfiles(Transaction& tx, const std::string& rest, const Values&... values) {
    const auto read = [&](const Row& row) {
        Profile profile;
        std::string communication;
        std::string skills;
        row.into(profile.id, profile.name, profile.model, profile.reasoning, communication, skills);
        profile.communication = fromJsonText<Communication>(communication);
        profile.skills = fromJsonText<SkillChoice>(skills);
        profile.path = tx.home.profile(profile.id);
        profile.builtIn = builtInProfile(profile.id) != nullptr;
        return profile;
    };
    return tx.sql.list(read, "SELECT id, name, model, reasoning, communication, skills FROM profiles " + rest,
                       values...);
}

Result<Profile> storedProfile(Transaction& tx, std::string_view id) {
    auto found = TRY(selectProfiles(tx, "WHERE id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no Agent template \"{}\". See them all with: bazilion profile list",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<const CreateProfileParams*> uneditedBuiltIn(Transaction& tx, std::string_view id) {
    const auto key = asciiLower(trimmed(id));
    return TRY(selectProfiles(tx, "WHERE id = ?", key)).empty() ? builtInProfile(key) : nullptr;
}

Result<Profile> announceProfile(Transaction& tx, const std::string& id) {
    tx.publish(event::changed, {Resource::Profiles, id});
    return get(tx, id);
}

Status storeProfile(Transaction& tx, const std::string& id, const CreateProfileParams& params) {
    const auto name = TRY(validName("An Agent template's name", params.name.value_or(id)));
    const auto skills = TRY(skill_choices::valid(params.skills));
    TRY(tx.sql.run("INSERT INTO profiles (id, name, model, reasoning, communication, skills) VALUES (?, ?, ?, ?, ?, ?)",
                   id, name, params.model, params.reasoning, toJsonText(params.communication), toJsonText(skills)));
    // Files that the person has already put into the folder stay.
    const auto present = TRY(persona::read(tx.home.profile(id)));
    auto files = params.persona;
    if (!files.soul && !present.soul) {
        files.soul = builtInFile(QStringLiteral(":/data/SOUL.md"));
    }
    if (!files.identity && !present.identity) {
        files.identity = builtInFile(QStringLiteral(":/data/IDENTITY.md"));
    }
    TRY(unsettled::willMake(tx, unsettled::Owner::Profiles, id));
    return persona::create(tx, tx.home.profile(id), files);
}

} // namespace

Result<std::vector<Profile>> list(Transaction& tx, const ListProfilesParams& params) {
    auto profiles = TRY(selectProfiles(tx, "ORDER BY id"));
    for (const auto& builtIn : builtInProfiles()) {
        if (params.builtIn && std::ranges::find(profiles, builtIn.id, &Profile::id) == profiles.end()) {
            profiles.push_back(unedited(tx, builtIn));
        }
    }
    return profiles;
}

Result<Profile> get(Transaction& tx, std::string_view id) {
    if (const auto* builtIn = TRY(uneditedBuiltIn(tx, id))) {
        auto profile = unedited(tx, *builtIn);
        profile.persona = builtIn->persona;
        return profile;
    }
    auto profile = TRY(storedProfile(tx, id));
    profile.persona = TRY(persona::read(profile.path));
    return profile;
}

Result<Profile> create(Transaction& tx, const CreateProfileParams& params) {
    auto checked = params;
    checked.model = TRY(providers::validModel(tx, params.model));
    return insert(tx, checked);
}

Result<Profile> insert(Transaction& tx, const CreateProfileParams& params) {
    const auto id = TRY(validSlug("An Agent template's id", params.id));
    if (storedProfile(tx, id) || builtInProfile(id) != nullptr) {
        return fail(ErrorCode::Conflict, "The Agent template \"{}\" already exists. Edit it, or choose another id.",
                    id);
    }
    TRY(storeProfile(tx, id, params));
    return announceProfile(tx, id);
}

Result<Profile> edit(Transaction& tx, const EditProfileParams& params) {
    if (const auto* builtIn = TRY(uneditedBuiltIn(tx, params.id))) {
        TRY(storeProfile(tx, builtIn->id, *builtIn));
    }
    const auto profile = TRY(storedProfile(tx, params.id));
    const auto name = TRY(validName("An Agent template's name", params.name.value_or(profile.name)));
    const bool changesModel = params.model && *params.model != profile.model;
    const auto model = changesModel ? TRY(providers::validModel(tx, *params.model)) : profile.model;
    const auto skills = TRY(skill_choices::valid(params.skills.value_or(profile.skills)));
    TRY(tx.sql.run("UPDATE profiles SET name = ?, model = ?, reasoning = ?, communication = ?, skills = ? WHERE id = ?",
                   name, model, params.reasoning.value_or(profile.reasoning),
                   toJsonText(params.communication.value_or(profile.communication)), toJsonText(skills), profile.id));
    TRY(persona::write(tx, profile.path, params.persona));
    return announceProfile(tx, profile.id);
}

Status remove(Transaction& tx, std::string_view id) {
    if (const auto* builtIn = TRY(uneditedBuiltIn(tx, id))) {
        return fail(ErrorCode::InvalidInput, "The Agent template \"{}\" is built in, and has no edits to undo.",
                    builtIn->id);
    }
    const auto profile = TRY(storedProfile(tx, id));
    TRY(unsettled::willRemove(tx, unsettled::Owner::Profiles, profile.id));
    tx.afterCommit(
        [home = tx.home, id = profile.id] { unsettled::finishRemoval(home, unsettled::Owner::Profiles, id); });
    tx.publish(event::changed, {Resource::Profiles, profile.id});
    return tx.sql.run("DELETE FROM profiles WHERE id = ?", profile.id);
}

Result<std::string> modelOf(Transaction& tx, const Profile& profile) {
    if (!profile.model.empty()) {
        return profile.model;
    }
    for (const auto* query : {"SELECT model FROM profiles WHERE id = 'default' AND model <> ''",
                              "SELECT model FROM agents ORDER BY rowid DESC LIMIT 1",
                              "SELECT model FROM profiles WHERE model <> '' ORDER BY rowid DESC LIMIT 1"}) {
        if (auto model = TRY(tx.sql.value<std::string>(query))) {
            return std::move(*model);
        }
    }
    for (const auto& provider : TRY(providers::list(tx))) {
        if (provider.enabled && !provider.models.empty()) {
            return provider.name + ':' + provider.models.front().id;
        }
    }
    return fail(ErrorCode::InvalidInput,
                "The Agent template \"{}\" names no model, and this home has none yet. Name one, as with --model "
                "PROVIDER:MODEL.",
                profile.id);
}

} // namespace bazilion::profiles
