#include "core/commands/rules.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

/// `git -C x push -f` as the program `push` with `-f`. Its program is empty when the call is not git's.
Call gitSubcommand(const Call& call) {
    Call subcommand{.place = call.place};
    const auto& words = call.arguments;
    for (std::size_t index = 0; call.is({"git"}) && index < words.size(); ++index) {
        if (!words[index].text.starts_with('-')) {
            subcommand.program = words[index].text;
            subcommand.arguments = {words.begin() + static_cast<std::ptrdiff_t>(index) + 1, words.end()};
            break;
        }
        index += isOneOf(words[index].text, {"-C", "-c", "--git-dir", "--work-tree"}) ? 1 : 0;
    }
    return subcommand;
}

bool rewritesRemote(const Call& call) {
    const auto git = gitSubcommand(call);
    return git.is({"push"}) && !git.hasOption("n", {"--dry-run"}) &&
           (git.hasOption("fd", {"--force", "--force-with-lease", "--delete", "--mirror", "--prune"}) ||
            git.anyArgument([](std::string_view word) { return word.starts_with('+') || word.starts_with(':'); }));
}

bool discardsChanges(const Call& call) {
    const auto git = gitSubcommand(call);
    const bool takesAll = git.anyArgument([](std::string_view word) { return isOneOf(word, {".", "./", "*", ":/"}); });
    if (git.is({"restore"})) {
        return takesAll && (!git.hasOption("S", {"--staged"}) || git.hasOption("W", {"--worktree"}));
    }
    return (git.is({"reset"}) && git.hasOption("", {"--hard"})) ||
           (git.is({"clean"}) && git.hasOption("f", {"--force"}) && !git.hasOption("n", {"--dry-run"})) ||
           (git.is({"checkout", "switch"}) && (takesAll || git.hasOption("f", {"--force", "--discard-changes"}))) ||
           (git.is({"rm"}) && takesAll && git.hasOption("f", {"--force"}) && !git.hasOption("", {"--cached"})) ||
           (git.is({"worktree"}) && git.startsWith({"remove"}) && git.hasOption("f", {"--force"})) ||
           (git.is({"stash"}) && (git.startsWith({"drop"}) || git.startsWith({"clear"})));
}

bool dropsHistory(const Call& call) {
    const auto git = gitSubcommand(call);
    const bool forcesDeletion =
        git.hasOption("D") || (git.hasOption("d", {"--delete"}) && git.hasOption("f", {"--force"}));
    return git.is({"filter-branch", "filter-repo", "prune"}) || (git.is({"branch"}) && forcesDeletion) ||
           (git.is({"reflog"}) && (git.startsWith({"expire"}) || git.startsWith({"delete"}))) ||
           (git.is({"update-ref"}) && git.hasOption("d")) || (git.is({"gc"}) && git.hasOption("", {"--prune"}));
}

} // namespace

std::vector<Rule> gitRules() {
    return {
        {Danger::Git,
         "It overwrites or deletes history on the remote.",
         rewritesRemote,
         {"git push --force origin main", "git -C sub push -f", "git push origin +main", "git push origin :old",
          "git commit -a --amend --no-edit && git push --force-with-lease", "git push --delete origin old"},
         {"git push", "git push -u origin fix", "git push --force --dry-run", "git commit -m 'git push --force'"}},
        {Danger::Git,
         "It throws away changes that were never committed.",
         discardsChanges,
         {"git reset --hard HEAD~3", "git clean -fdx", "git checkout -- .", "git restore .", "git stash clear",
          "git rm -rf .", "git worktree remove --force ../w", "git submodule foreach git reset --hard",
          "git submodule foreach --recursive 'git clean -fdx'"},
         {"git reset --soft HEAD~1", "git clean -nf", "git checkout -b fix", "git restore --staged .", "git stash pop",
          R"(git submodule foreach git commit -m "Don't pin")"}},
        {Danger::Git,
         "It drops commits for good.",
         dropsHistory,
         {"git branch -D work", "git filter-branch --all", "git reflog expire --all", "git gc --prune=now"},
         {"git branch -d merged", "git reflog", "git gc"}},
    };
}

} // namespace bazilion::commands
