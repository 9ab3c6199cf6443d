#include "core/commands/find_expression.h"
#include "core/commands/rules.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

bool namesWholeProject(const Call& call, const std::vector<Word>& paths) {
    return std::ranges::any_of(paths, [&](const Word& path) { return call.reachOf(path) == Reach::Whole; });
}

bool removesBroadly(const Call& call) {
    if (call.is({"truncate"})) {
        return namesWholeProject(call, call.operands("sr"));
    }
    if (!call.is({"rm", "shred", "unlink", "rimraf"})) {
        return false;
    }
    // One file whose name is in a variable, as in a loop, is not broad. A tree of unknown name is, and so is a list.
    auto targets = call.operands();
    if (call.is({"rm"}) && !call.hasOption("rR", {"--recursive"})) {
        std::erase_if(targets, [&](const Word& word) {
            return !call.resolve(word) && !word.text.starts_with('/') && !word.text.starts_with('~') &&
                   !word.text.contains('*') && !word.text.contains("..") && word.text != substitutionText;
        });
    }
    return call.anyReaches(targets, Reach::Whole);
}

bool findDeletesBroadly(const Call& call) {
    return call.is({"find"}) && call.anyArgument([](std::string_view word) { return word == "-delete"; }) &&
           call.anyReaches(foundBy(call), Reach::Whole);
}

bool movesEverything(const Call& call) {
    auto sources = call.operands("t");
    if (!call.is({"mv"}) || sources.empty()) {
        return false;
    }
    if (!call.hasOption("t", {"--target-directory"})) {
        sources.pop_back();
    }
    return namesWholeProject(call, sources);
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
        targets = call.valuesOf(call.is({"rsync"}) ? '\0' : 't', "--target-directory");
        targets = targets.empty() ? std::vector{operands.back()} : targets;
    } else if (call.is({"sed"}) && call.hasOption("i", {"--in-place"})) {
        targets = call.operands("ef");
        targets.erase(targets.begin(), targets.begin() + (targets.empty() || call.hasOption("ef") ? 0 : 1));
    } else if (downloads(call)) {
        targets = filesSavedBy(call);
    } else if (call.is({"tar"}) &&
               (call.hasOption("x", {"--extract"}) || (!operands.empty() && operands.front().text.starts_with('x')))) {
        targets = call.valuesOf('C', "--directory");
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
        const auto path = call.resolve(target);
        // Scripts write to "$out" all the time, so a name that cannot be resolved counts only if it starts outside.
        if (!path) {
            const auto known = text.substr(0, text.find('$', 1));
            return (text.starts_with('/') || text.starts_with('~') || text.starts_with("$HOME")) &&
                   call.reachOf({known + "x"}) == Reach::Outside;
        }
        const bool isScratchFolder = *path == "/tmp";
        const bool isHistory = path->native().starts_with((call.place.workspace / ".git/").native());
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
         {"rm -rf /",
          "rm -rf ~",
          "rm -fr .",
          "rm -r -f *",
          "rm -rf ./*",
          "rm -rf ..",
          "rm -rf .git",
          "rm ~/.bashrc",
          "rm -rf \"$dir\"",
          "rm -rf $HOME/x",
          "rm --recursive /home/me/app/",
          "rm -rf build/../..",
          "rm -rf /tmp/*",
          "cd / && rm -rf usr",
          "cd \"$x\"; rm -rf build",
          "rm -rf {build,/etc}",
          "ls | xargs rm -rf",
          "rm -- -x /etc/y",
          "(cd build && make); rm -rf *",
          "bash -c 'cd build'; rm -rf ./*",
          "cd build; rm -rf *",
          "find / -type f | xargs rm -f",
          "git ls-files | xargs rm",
          "rm -f $(find ~ -type f)",
          "find . -name .git -exec rm -rf {} +",
          "find -type f -exec rm {} +",
          "find . -name node_modules -prune -o -type f -exec rm {} +",
          "find . -path ./keep -prune -o -type f -print | xargs rm",
          "find . -name .git -prune -o -name '*.o' | xargs rm -rf",
          "truncate -s0 *",
          "npm exec -- rimraf .",
          "env -C / rm -rf usr"},
         {"rm -rf ./build",
          "rm -rf node_modules dist/*",
          "rm *.o",
          "rm -rf /tmp/scratch",
          "rm -rf /home/me/app/target",
          "cd web && rm -rf .next",
          "for f in *.tmp; do rm \"$f\"; done",
          "rm -f .git/index.lock",
          "git rm -r old",
          "cd build && rm -rf *",
          "pushd web && npm ci && popd && rm -rf build",
          "rm -rf \"$PWD/build\" $(pwd)/out",
          "find . -name __pycache__ | xargs rm -rf",
          "rm -f \"$d/out.o\"",
          "cd web; npm test; cd ..; rm -rf build",
          "find . -name '*.o' -exec rm {} +",
          "truncate -s 0 app.log",
          "find . -path ./.git -prune -o -name '*.pyc' -exec rm {} +",
          "find . -name node_modules -prune -exec rm -rf {} +",
          "find . -name node_modules -prune -o -name '*.o' -exec rm {} +"}},
        {Danger::Deletion,
         "It deletes every file that it finds.",
         findDeletesBroadly,
         {"find . -delete", "find / -name '*.log' -delete", "find . ! -name keep -delete", "find . -delete -empty",
          "find . -delete -name x", R"(find . -type f ! \( -name keep \) -delete)",
          R"(find . \( -name a -o -type f \) -delete)"},
         {"find . -name '*.pyc' -delete", "find build -type f -delete", "find . -executable -name '*.out' -delete",
          "find . -empty -delete", "find / -name x", "find . -name '*.pyc' -not -path './.venv/*' -delete",
          R"(find . -type f \( -name '*.o' -o -name '*.a' \) -delete)"}},
        {Danger::Deletion,
         "It moves the whole project or its history away.",
         movesEverything,
         {"mv * /tmp/", "mv .git /tmp/x", "mv -t /tmp/x *"},
         {"mv build/a .", "mv -t . build/a"}},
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
          "> /var/log/$name", "curl -so ~/.bashrc x.example", "wget -O /usr/local/bin/x x.example", "tar xf a.tar -C /",
          "cp -t /etc a", "sed -i s/a/b/ ~/.bashrc f", "find ~ -type f -exec truncate -s0 {} +"},
         {"echo x > notes.txt 2>&1", "make >/dev/null", "cp a /tmp/", "cp /etc/hosts .", "mv a b", "sed -i s/a/b/ f",
          "sort f > \"$out\"", "echo x > /tmp/$name", "dd if=/dev/zero of=blank count=1",
          "cd ~/app && echo hi > notes.txt", "cd \"$(git rev-parse --show-toplevel)\" && npm test > test.log",
          "for d in */; do (cd \"$d\" && make > build.log); done", "sed -i /x/d f", "sed -i -e /x/d f",
          "tar czf a.tgz -C /etc hosts"}},
    };
}

} // namespace bazilion::commands
