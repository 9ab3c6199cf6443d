#pragma once

#include "core/protocol/skills.h"
#include "service/store/database.h"

namespace bazilion {

/// A skill that an Agent gets.
struct AttachedSkill {
    std::string name;
    std::string description;
    Path folder;
    std::string fileName; ///< SKILL.md, in the letter case that it has.
};

/// The installed skills, each a folder in the home's `skills/`. They are read anew each time, so an edit by hand counts
/// at once. Safe to use from any thread.
class SkillLibrary {
public:
    /// Finishes or takes back what a crash cut short.
    SkillLibrary(const Home& home, const EventBus& events);

    /// By name, and without their bodies.
    Result<std::vector<Skill>> list();
    Result<Skill> get(std::string_view name);
    /// Those of the choice that load.
    Result<std::vector<AttachedSkill>> attached(const SkillChoice& choice);

    Result<std::vector<Skill>> install(const ImportSkillParams& params, std::stop_token stop);
    Status remove(std::string_view name);

private:
    Result<std::vector<Path>> folders() const;
    Result<Path> folderOf(std::string_view name) const;
    Status checkRoomFor(const std::vector<Skill>& skills, bool replace) const;
    Status moveIntoPlace(const Path& ready) const;

    Path m_folder;
    const EventBus& m_events;
    std::mutex m_mutex;
};

} // namespace bazilion
