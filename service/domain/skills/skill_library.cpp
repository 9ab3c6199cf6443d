#include "service/domain/skills/skill_library.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/names.h"
#include "service/domain/skills/hidden_characters.h"
#include "service/domain/skills/skill_file.h"
#include "service/domain/skills/staging.h"
#include "service/platform/log.h"
#include "service/platform/workspace_files.h"

#include <QScopeGuard>

#include <algorithm>

namespace bazilion {
namespace {

constexpr std::size_t maxInstalledSkills = 500;

// An import is copied into a folder that a crash discards, and renamed to one that the next start installs.
constexpr std::string_view discardedPrefix = ".discard-";
constexpr std::string_view readyPrefix = ".ready-";

std::string skillNameOf(const Path& folder) {
    return asciiLower(toValidText(folder.filename().native()));
}

struct LoadedSkill {
    Skill skill;
    std::string fileName;
    std::string text;
};

Result<LoadedSkill> readInstalled(const Path& folder) {
    if (TRY(validSlug("A skill's folder", skillNameOf(folder))) != skillNameOf(folder)) {
        return fail(ErrorCode::InvalidInput, "Its folder's name starts or ends with a space. Rename it.");
    }
    const auto opened = TRY(ConfinedFolder::open(folder));
    const auto fileName = findIgnoringCase(folder, "SKILL.md").value_or("SKILL.md");
    const auto bytes = TRY(opened.read(fileName, skill_file::maxSkillFileBytes + 1));
    if (bytes.size() > skill_file::maxSkillFileBytes) {
        return fail(ErrorCode::LimitExceeded, "Its SKILL.md is over 1 MiB. Move the details into files beside it.");
    }
    auto text = decodeTextFile(bytes);
    return LoadedSkill{skill_file::parse(text), fileName, std::move(text)};
}

LoadedSkill loadInstalled(const Path& folder) {
    auto read = readInstalled(folder);
    auto loaded = read ? std::move(*read) : LoadedSkill{{.error = read.error().message}};
    loaded.skill.name = skillNameOf(folder);
    loaded.skill.path = folder;
    return loaded;
}

Skill describeInstalled(const Path& folder) {
    auto loaded = loadInstalled(folder);
    if (auto warning = hidden_characters::warningFor(loaded.fileName, loaded.text)) {
        loaded.skill.warnings.push_back(std::move(*warning));
    }
    return std::move(loaded.skill);
}

} // namespace

SkillLibrary::SkillLibrary(const Home& home, const EventBus& events)
    : m_folder(realPath(home.skills()).value_or(home.skills())), m_events(events) {
    for (const auto& name : namesIn(m_folder).value_or(std::vector<std::string>())) {
        if (name.starts_with(discardedPrefix)) {
            removeTree(m_folder / name);
        } else if (name.starts_with(readyPrefix)) {
            if (const auto moved = moveIntoPlace(m_folder / name); !moved) {
                logWarning("An import of skills stays unfinished: {}", moved.error().message);
            }
        }
    }
}

Result<std::vector<Skill>> SkillLibrary::list() {
    const std::lock_guard lock(m_mutex);
    std::vector<Skill> skills;
    for (const auto& folder : TRY(folders())) {
        skills.emplace_back(describeInstalled(folder)).body.reset();
    }
    return skills;
}

Result<Skill> SkillLibrary::get(std::string_view name) {
    const std::lock_guard lock(m_mutex);
    return describeInstalled(TRY(folderOf(name)));
}

Result<std::vector<AttachedSkill>> SkillLibrary::attached(const SkillChoice& choice) {
    const std::lock_guard lock(m_mutex);
    std::vector<AttachedSkill> skills;
    for (const auto& folder : TRY(folders())) {
        const auto name = skillNameOf(folder);
        const bool isChosen = choice.mode == SkillsMode::All || std::ranges::count(choice.selected, name) > 0;
        if (!isChosen || (!skills.empty() && skills.back().name == name)) {
            continue;
        }
        if (auto loaded = loadInstalled(folder); !loaded.skill.error) {
            skills.push_back({name, std::move(loaded.skill.description), folder, std::move(loaded.fileName)});
        }
    }
    return skills;
}

Result<std::vector<Skill>> SkillLibrary::install(const ImportSkillParams& params, std::stop_token stop) {
    const auto id = newUuid();
    const auto stage = m_folder / (std::string(discardedPrefix) + id);
    const auto discard = qScopeGuard([&] { removeTree(stage); });
    TRY(makeFolder(stage));
    auto skills = TRY(stageSkills(params.path, TRY(ConfinedFolder::open(stage)), stop));

    const std::lock_guard lock(m_mutex);
    TRY(checkRoomFor(skills, params.replace));
    const auto ready = m_folder / (std::string(readyPrefix) + id);
    TRY(moveEntry(stage, ready));
    const auto moved = moveIntoPlace(ready);
    m_events.publish(PublishedEvent::of(event::changed, {Resource::Skills}));
    if (!moved) {
        return fail(moved.error().code, "{} The service finishes this import when it next starts.",
                    moved.error().message);
    }
    for (auto& skill : skills) {
        skill.path = m_folder / skill.name;
    }
    std::ranges::sort(skills, {}, &Skill::name);
    return skills;
}

Status SkillLibrary::remove(std::string_view name) {
    const std::lock_guard lock(m_mutex);
    const auto folder = TRY(folderOf(name));
    const auto discarded = m_folder / (std::string(discardedPrefix) + newUuid());
    TRY(moveEntry(folder, discarded));
    removeTree(discarded);
    m_events.publish(PublishedEvent::of(event::changed, {Resource::Skills, skillNameOf(folder)}));
    return {};
}

Result<std::vector<Path>> SkillLibrary::folders() const {
    std::vector<Path> found;
    for (const auto& name : isFolder(m_folder) ? TRY(namesIn(m_folder)) : std::vector<std::string>()) {
        if (!name.starts_with('.') && isFolder(m_folder / name)) {
            found.push_back(m_folder / name);
        }
    }
    std::ranges::stable_sort(found, {}, skillNameOf);
    return found;
}

Result<Path> SkillLibrary::folderOf(std::string_view name) const {
    const auto all = TRY(folders());
    const auto found = std::ranges::find(all, asciiLower(name), skillNameOf);
    if (found == all.end()) {
        return fail(ErrorCode::NotFound, "There is no skill \"{}\". See them all with: bazilion skill list",
                    headline(name, 80));
    }
    return *found;
}

Status SkillLibrary::checkRoomFor(const std::vector<Skill>& skills, bool replace) const {
    const auto installed = TRY(folders());
    auto total = installed.size();
    for (const auto& skill : skills) {
        if (std::ranges::count(installed, skill.name, skillNameOf) == 0) {
            ++total;
        } else if (!replace) {
            return fail(ErrorCode::Conflict,
                        "The skill \"{}\" is installed already, so nothing was imported. Choose to replace it, or "
                        "remove it first.",
                        skill.name);
        }
    }
    if (total > maxInstalledSkills) {
        return fail(ErrorCode::LimitExceeded, "That would make {} skills, and the limit is {}. Remove some first.",
                    total, maxInstalledSkills);
    }
    return {};
}

Status SkillLibrary::moveIntoPlace(const Path& ready) const {
    for (const auto& name : TRY(namesIn(ready))) {
        if (name.starts_with(discardedPrefix)) {
            continue;
        }
        if (const auto old = findIgnoringCase(m_folder, name)) {
            TRY(moveEntry(m_folder / *old, ready / (std::string(discardedPrefix) + newUuid())));
        }
        TRY(moveEntry(ready / name, m_folder / name));
    }
    removeTree(ready);
    return {};
}

} // namespace bazilion
