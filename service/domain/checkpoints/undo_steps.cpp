#include "service/domain/checkpoints/undo_steps.h"

#include "service/domain/checkpoints/content_store.h"

#include <ranges>

namespace bazilion {
namespace {

/// Nothing where it cannot be read, or is too large.
std::optional<PathState> presentState(const ConfinedFolder& root, const std::string& path) {
    auto found = readPath(root, path);
    if (found && found->state.hasContent()) {
        found->state.content = contentIdOf(found->bytes);
    }
    return found ? std::optional(found->state) : std::nullopt;
}

/// The nested `.git` that it is or is in, or else empty.
std::string repositoryAround(const std::string& path) {
    constexpr std::string_view marker = "/.git/";
    const auto start = (path + '/').find(marker);
    return start == std::string::npos ? std::string() : path.substr(0, start + marker.size() - 1);
}

class UndoPlanner {
public:
    explicit UndoPlanner(const ConfinedFolder& root) : m_root(root) {}

    void consider(const PathChange& change) {
        const auto now = presentState(m_root, change.path);
        if (now == change.after) {
            m_steps[change.path] = {change.path, change.after, change.before};
        } else if (now != change.before) {
            m_conflicts.insert(change.path);
        }
    }

    UndoSteps finish() {
        keepRepositoriesWhole();
        keepFoldersInUse();
        requireParents();
        UndoSteps plan{.conflicts = {m_conflicts.begin(), m_conflicts.end()}};
        std::ranges::move(std::views::values(m_steps), std::back_inserter(plan.steps));
        return plan;
    }

private:
    std::vector<PathChange> steps() const {
        const auto values = std::views::values(m_steps);
        return {values.begin(), values.end()};
    }

    void refuse(const std::string& path) {
        m_conflicts.insert(path);
        m_steps.erase(path);
    }

    bool willBeEmpty(const std::string& path) const {
        const auto folder = m_root.folder(path);
        const auto entries = folder ? folder->entries(maxSnapshotEntries) : std::unexpected(folder.error());
        return entries && std::ranges::all_of(*entries, [&](const FolderEntry& entry) {
                   const auto step = m_steps.find(joinedPath(path, entry.name));
                   return step != m_steps.end() && !step->second.after.exists();
               });
    }

    /// A repository that has been used since would be left without a part of its history.
    void keepRepositoriesWhole() {
        std::set<std::string> used;
        std::ranges::transform(m_conflicts, std::inserter(used, used.end()), repositoryAround);
        for (const auto& step : steps()) {
            if (const auto repository = repositoryAround(step.path);
                !repository.empty() && step.before.isFolder() && !willBeEmpty(step.path)) {
                used.insert(repository);
            }
        }
        used.erase(std::string());
        std::erase_if(m_steps, [&](const auto& step) { return used.contains(repositoryAround(step.first)); });
        std::erase_if(m_conflicts, [&](const std::string& path) { return used.contains(repositoryAround(path)); });
        m_conflicts.merge(used);
    }

    void keepFoldersInUse() {
        const auto planned = steps();
        for (const auto& step : std::views::reverse(planned)) {
            if (!step.before.isFolder() || step.after.isFolder() || willBeEmpty(step.path)) {
                continue;
            }
            if (step.after.exists()) {
                m_conflicts.insert(step.path);
            }
            m_steps.erase(step.path);
        }
    }

    void requireParents() {
        for (const auto& step : steps()) {
            const std::string parent(parentOfPath(step.path));
            const auto planned = m_steps.find(parent);
            if (step.after.exists() &&
                !(planned != m_steps.end() ? planned->second.after.isFolder() : m_root.folder(parent).has_value())) {
                refuse(step.path);
            }
        }
    }

    const ConfinedFolder& m_root;
    std::map<std::string, PathChange> m_steps;
    std::set<std::string> m_conflicts;
};

} // namespace

UndoSteps planUndo(const ConfinedFolder& root, std::span<const PathChange> chosen, std::span<const PathChange> all) {
    std::set<std::string_view> paths;
    std::set<std::string_view> above;
    std::set<std::string> repositories;
    for (const auto& change : chosen) {
        paths.insert(change.path);
        repositories.insert(repositoryAround(change.path));
        for (auto folder = parentOfPath(change.path); !folder.empty(); folder = parentOfPath(folder)) {
            above.insert(folder);
        }
    }
    repositories.erase(std::string());
    UndoPlanner planner(root);
    for (const auto& change : all) {
        const bool cameOrWent = change.before.exists() != change.after.exists();
        if (paths.contains(change.path) || (cameOrWent && above.contains(change.path)) ||
            repositories.contains(repositoryAround(change.path))) {
            planner.consider(change);
        }
    }
    return planner.finish();
}

Status rollBack(const ConfinedFolder& root, std::span<const PathChange> steps, const ContentReader& contentOf) {
    std::vector<PathChange> made;
    for (const auto& step : steps) {
        // Half-way, a path is empty between two types, or is a folder that has yet to get its mode.
        const auto now = presentState(root, step.path);
        if (now && (now == step.after || !now->exists() || (now->isFolder() && step.after.isFolder()))) {
            made.push_back({step.path, step.before, *now});
        }
    }
    std::erase_if(made, [](const PathChange& change) { return change.before == change.after; });
    return applyChanges(root, planUndo(root, made, made).steps, contentOf);
}

} // namespace bazilion
