#include "service/domain/skills/staging.h"

#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/skills/hidden_characters.h"
#include "service/domain/skills/skill_file.h"
#include "service/domain/skills/skill_source.h"
#include "service/platform/digest.h"

#include <algorithm>
#include <map>

namespace bazilion {
namespace {

constexpr std::size_t maxImportedFiles = 10000;
constexpr std::size_t maxImportedFileBytes = 25 * 1024 * 1024;
constexpr std::size_t maxImportedBytes = 200 * 1024 * 1024;
constexpr std::size_t maxSkillWarnings = 20;

struct FoundSkill {
    const SourceFile* manifest = nullptr;
    std::vector<const SourceFile*> files;
};

/// By their folders. A SKILL.md within a skill is one of that skill's files.
std::map<Path, FoundSkill> skillsAmong(const std::vector<SourceFile>& files) {
    std::map<Path, FoundSkill> found;
    for (const auto& file : files) {
        if (const Path path = file.entry.name; skill_file::isNamed(path.filename().native())) {
            found.try_emplace(path.parent_path(), FoundSkill{&file});
        }
    }
    for (const auto& file : files) {
        Path folder;
        for (const auto& part : Path(file.entry.name)) {
            if (const auto owner = found.find(folder); owner != found.end()) {
                owner->second.files.push_back(&file);
                break;
            }
            folder /= part;
        }
    }
    std::erase_if(found, [](const auto& each) { return each.second.files.empty(); });
    return found;
}

class ImportBudget {
public:
    Status admit(const FolderEntry& entry, std::size_t bytes) {
        const auto name = headline(entry.name, 200);
        if (entry.kind != FolderEntry::Kind::File) {
            return fail(ErrorCode::Denied, "{} is {}, so nothing was imported. Put a real file in its place.", name,
                        entry.kind == FolderEntry::Kind::Link ? "a symbolic link" : "not a regular file");
        }
        const auto limit = skill_file::isNamed(Path(entry.name).filename().native()) ? skill_file::maxSkillFileBytes
                                                                                     : maxImportedFileBytes;
        if (bytes > limit) {
            return fail(ErrorCode::LimitExceeded,
                        "{} is over {} MiB, so nothing was imported. Leave it out or split it.", name, limit >> 20U);
        }
        m_bytes += bytes;
        if (++m_files > maxImportedFiles || m_bytes > maxImportedBytes) {
            return fail(
                ErrorCode::LimitExceeded,
                "With {} the skills are over {} files or {} MiB, so nothing was imported. Import fewer at once.", name,
                maxImportedFiles, maxImportedBytes >> 20U);
        }
        return {};
    }

private:
    std::size_t m_files = 0;
    std::size_t m_bytes = 0;
};

Result<Skill> describeFound(const SourceFile& manifest, const Path& source) {
    const auto text = decodeTextFile(TRY(manifest.read(skill_file::maxSkillFileBytes)));
    auto skill = skill_file::parse(text);
    if (skill.error) {
        if (const auto hidden = hidden_characters::warningFor("It", text)) {
            *skill.error += ' ' + *hidden;
        }
        return fail(ErrorCode::InvalidInput, "Nothing was imported. {}, line {}: {}",
                    headline(manifest.entry.name, 200), skill.line.value_or(1), *skill.error);
    }
    const auto folder = Path(manifest.entry.name).parent_path().filename();
    const auto whole = realPath(source).value_or(source);
    const std::string folderName = folder.empty() ? whole.stem() : folder;
    // Names in Chinese, say, have no slug, and must still differ.
    const auto fallback = slugFrom(folderName, "skill-" + sha256Hex(skill.name + folderName).substr(0, 6));
    skill.name = validSlug("", skill.name).value_or(slugFrom(skill.name, fallback));
    skill.body.reset();
    return skill;
}

Status copyInto(const ConfinedFolder& target, const Path& place, const SourceFile& file, ImportBudget& budget,
                Skill& skill) {
    const auto bytes = TRY(file.read(maxImportedFileBytes + 1));
    TRY(budget.admit(file.entry, bytes.size()));
    if (target.inspect(place)) {
        return fail(ErrorCode::InvalidInput, "{} is there twice, so nothing was imported. Remove one of them.",
                    headline(file.entry.name, 200));
    }
    const bool isText = asciiLower(place.extension().native()) == ".md" || !bytes.contains('\0') || hasUtf16Bom(bytes);
    if (isText && skill.warnings.size() < maxSkillWarnings) {
        if (auto warning = hidden_characters::warningFor(headline(place.native(), 200), decodeTextFile(bytes))) {
            skill.warnings.push_back(std::move(*warning));
        }
    }
    return target.replace(place, bytes, (file.entry.mode & S_IXUSR) != 0 ? 0755 : 0644);
}

} // namespace

Result<std::vector<Skill>> stageSkills(const Path& source, const ConfinedFolder& stage, std::stop_token stop) {
    const auto files = TRY(filesOfSource(source));
    const auto found = skillsAmong(files);
    if (found.empty()) {
        return fail(ErrorCode::InvalidInput, "{} holds no SKILL.md. Choose a skill's folder, or a zip of it.",
                    source.string());
    }
    // The sizes that the source claims refuse most at once. The real ones are counted while copying.
    ImportBudget claimed;
    for (const auto& [folder, each] : found) {
        for (const auto* file : each.files) {
            TRY(claimed.admit(file->entry, static_cast<std::size_t>(file->entry.bytes)));
        }
    }
    ImportBudget copied;
    std::vector<Skill> skills;
    skills.reserve(found.size());
    for (const auto& [folder, each] : found) {
        auto skill = TRY(describeFound(*each.manifest, source));
        if (std::ranges::count(skills, skill.name, &Skill::name) > 0) {
            return fail(ErrorCode::InvalidInput,
                        "Two skills in {} are named \"{}\". Rename one, or import only the other.", source.string(),
                        skill.name);
        }
        const auto target = TRY(stage.make(skill.name));
        for (const auto* file : each.files) {
            if (stop.stop_requested()) {
                return fail(ErrorCode::Cancelled, "Stopped, and nothing was imported.");
            }
            const auto place = file == each.manifest ? "SKILL.md" : Path(file->entry.name).lexically_relative(folder);
            TRY(copyInto(target, place, *file, copied, skill));
        }
        skills.push_back(std::move(skill));
    }
    for (const auto& file : files) {
        std::error_code ignored;
        if (file.entry.kind == FolderEntry::Kind::Link && skills.front().warnings.size() < maxSkillWarnings &&
            std::filesystem::exists(source / file.entry.name / "SKILL.md", ignored)) {
            skills.front().warnings.push_back(
                fmt::format("{} is a symbolic link, and was left out. Import the folder that it leads to.",
                            headline(file.entry.name, 200)));
        }
    }
    return skills;
}

} // namespace bazilion
