#include "core/commands/rules.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

bool removesBroadly(const Call& call) {
    if (!call.is({"rm", "shred", "unlink", "rimraf"})) {
        return false;
    }
    // One file whose name is in a variable, as in a loop, is not broad; a tree of unknown name is.
    auto targets = call.operands();
    if (call.is({"rm"}) && !call.hasOption("rR", {"--recursive"})) {
        std::erase_if(targets, [](const Word& word) {
            return word.expands && word.text.find_first_of("/*") == std::string::npos;
        });
    }
    return call.anyReaches(targets, Reach::Whole);
}

bool findDeletesBroadly(const Call& call) {
    const auto deletes = [](std::string_view word) {
        return isOneOf(word, {"-delete", "rm", "/bin/rm", "/usr/bin/rm", "shred"});
    };
    if (!call.is({"find"}) || !call.anyArgument(deletes)) {
        return false;
    }
    const auto& words = call.arguments;
    const auto first =
        std::ranges::find_if(words, [](const Word& word) { return !isOneOf(word.text, {"-H", "-L", "-P"}); });
    std::vector<Word> starts(first, std::find_if(first, words.end(), [](const Word& word) {
                                 return word.text.starts_with('-') || isOneOf(word.text, {"(", "!"});
                             }));
    if (starts.empty()) {
        starts.push_back({"."});
    }
    const bool filters = call.anyArgument([](std::string_view word) {
        return isOneOf(word, {"-name", "-iname", "-path", "-regex", "-empty"});
    }) && !call.anyArgument([](std::string_view word) { return isOneOf(word, {"*", "!", "-not"}); });
    return call.anyReaches(starts, filters ? Reach::Outside : Reach::Whole);
}

bool wipesDevice(const Call& call) {
    return call.program.starts_with("mkfs") || call.is({"wipefs", "blkdiscard", "mkswap", "fdisk", "sfdisk", "parted"});
}

std::vector<Word> overwrittenBy(const Call& call) {
    std::vector<Word> targets;
    const auto operands = call.operands();
    if (call.is({"tee", "truncate", "mv"})) {
        targets = operands;
    } else if (call.is({"cp", "install", "ln", "rsync"}) && operands.size() > 1) {
        targets = {operands.back()};
    } else if (call.is({"sed"}) && call.hasOption("i", {"--in-place"}) && !operands.empty()) {
        targets = {operands.back()};
    } else if (call.is({"dd"})) {
        for (const auto& word : operands) {
            if (word.text.starts_with("of=")) {
                targets.push_back({word.text.substr(3), word.expands});
            }
        }
    }
    for (const auto& redirect : call.redirects) {
        if (redirect.writes) {
            targets.push_back(redirect.target);
        }
    }
    return targets;
}

bool overwritesOutside(const Call& call) {
    return std::ranges::any_of(overwrittenBy(call), [&](const Word& target) {
        const auto& text = target.text;
        // Scripts write to "$out" all the time. Only a variable that is known to lead out counts.
        if (target.expands && !text.starts_with("$HOME") && !text.starts_with("${HOME")) {
            return (text.starts_with('/') || text.starts_with('~')) &&
                   call.reachOf({text.substr(0, text.find('$')) + "x"}) == Reach::Outside;
        }
        const auto path = call.resolve(target);
        const bool isScratchFolder = path && *path == "/tmp";
        const bool isHistory = path && path->native().starts_with((call.workspace / ".git/").native());
        return isHistory || (call.reachOf(target) == Reach::Outside && !isScratchFolder);
    });
}

bool mirrorsWithDeletion(const Call& call) {
    const auto operands = call.operands();
    return call.is({"rsync"}) && call.anyArgument([](std::string_view word) { return word.starts_with("--del"); }) &&
           !operands.empty() && call.reachOf(operands.back()) != Reach::Narrow;
}

} // namespace

std::vector<Rule> fileRules() {
    return {
        {Danger::Deletion,
         "It deletes the whole project, its history, or files outside it.",
         removesBroadly,
         {"rm -rf /", "rm -rf ~", "rm -fr .", "rm -r -f *", "rm -rf ./*", "rm -rf ..", "rm -rf .git", "rm ~/.bashrc",
          "rm -rf \"$dir\"", "rm -rf $HOME/x", "rm --recursive /work/app/", "rm -rf build/../..", "rm -rf /tmp/*",
          "cd / && rm -rf usr", "cd \"$x\"; rm -rf build", "rm -rf {build,/etc}", "ls | xargs rm -rf",
          "rm -- -x /etc/y"},
         {"rm -rf ./build", "rm -rf node_modules dist/*", "rm *.o", "rm -rf /tmp/scratch", "rm -rf /work/app/target",
          "cd web && rm -rf .next", "for f in *.tmp; do rm \"$f\"; done", "rm -f .git/index.lock", "git rm -r old"}},
        {Danger::Deletion,
         "It deletes every file that it finds.",
         findDeletesBroadly,
         {"find . -delete", "find / -name '*.log' -delete", "find -type f -exec rm {} +",
          "find . ! -name keep -delete"},
         {"find . -name '*.pyc' -delete", "find build -type f -delete", "find / -name x"}},
        {Danger::Deletion,
         "It formats or repartitions a disk.",
         wipesDevice,
         {"mkfs.ext4 /dev/sda1", "wipefs -a /dev/sdb"},
         {"man mkfs"}},
        {Danger::Deletion,
         "It deletes whatever the source does not have.",
         mirrorsWithDeletion,
         {"rsync -a --delete empty/ ."},
         {"rsync -a --delete src/ build/src"}},
        {Danger::Deletion,
         "It overwrites or moves files outside the project, or in its history.",
         overwritesOutside,
         {"echo x > /etc/hosts", "echo x >> ~/.bashrc", "dd if=/dev/zero of=/dev/sda", "cp a $HOME/.profile",
          "mv ~/notes .", "echo x | tee /etc/motd", "sed -i s/a/b/ ../other/f", "echo x > .git/hooks/pre-commit",
          "> /var/log/$name"},
         {"echo x > notes.txt 2>&1", "make >/dev/null", "cp a /tmp/", "cp /etc/hosts .", "mv a b", "sed -i s/a/b/ f",
          "sort f > \"$out\"", "echo x > /tmp/$name", "dd if=/dev/zero of=blank count=1"}},
    };
}

} // namespace bazilion::commands
