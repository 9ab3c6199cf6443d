#include "core/commands/rules.h"
#include "core/text/strings.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

bool gainsPrivilege(const Call& call) {
    return call.is({"sudo", "sudoedit", "su", "doas", "pkexec", "run0", "runuser", "setpriv", "chroot", "nsenter",
                    "setcap", "useradd", "usermod", "userdel", "adduser", "passwd", "chpasswd", "visudo", "chown"}) ||
           (call.is({"docker", "podman"}) && call.hasOption("", {"--privileged"}));
}

bool letsAnyoneWrite(std::string_view symbolicMode) {
    return std::ranges::any_of(split(symbolicMode, ','), [](std::string_view clause) {
        return clause.find_first_of("ao") != std::string_view::npos && clause.contains('w') && !clause.contains('-');
    });
}

bool loosensPermissions(const Call& call) {
    const auto operands = call.operands();
    if (!call.is({"chmod"}) || operands.empty()) {
        return false;
    }
    const std::string_view mode = operands.front().text;
    const bool isOctal = mode.find_first_not_of("01234567") == std::string_view::npos;
    const bool setsId = isOctal ? mode.size() == 4 && mode.front() >= '2'
                                : mode.contains('s') && mode.find_first_of("+=") != std::string_view::npos;
    std::vector<Word> files(operands.begin() + 1, operands.end());
    const bool recurses = call.hasOption("R", {"--recursive"});
    std::erase_if(files, [&](const Word& file) { return file.expands && !recurses; });
    const bool isSweeping = recurses && (isOctal || letsAnyoneWrite(mode)) && call.anyReaches(files, Reach::Whole);
    return setsId || isSweeping || call.anyReaches(files, Reach::Outside);
}

bool controlsBazilion(const Call& call) {
    return call.is({"bazilion", "baziliond"}) && !call.operands().empty();
}

bool namesCredentials(std::string_view path) {
    const auto name = path.substr(path.find_last_of("/=@") + 1);
    if (path.contains(' ') || name.ends_with(".pub") || isOneOf(name, {"known_hosts"})) {
        return false;
    }
    const bool isDotEnv = (isOneOf(name, {".env", ".env*"}) || name.starts_with(".env.")) &&
                          !isOneOf(name.substr(name.rfind('.')), {".example", ".sample", ".template", ".dist"});
    static constexpr auto places = spellings(
        "/.ssh/", "/.aws/", "/.gnupg/", "/.kube/config/", "/.docker/config.json/", "/.config/gh/", "/.config/gcloud/",
        "/.password-store/", "/share/keyrings/", "/etc/shadow/", "~/.npmrc/", "HOME/.npmrc/", "/git/credentials/",
        "/.cargo/credentials", "/.bazilion/master.key/", "/.bazilion/state.db");
    const auto bounded = "/" + std::string(path) + "/";
    return isDotEnv || (path.starts_with("/proc/") && name == "environ") ||
           isOneOf(name, {"id_rsa", "id_ed25519", "id_ecdsa", ".netrc", ".git-credentials", ".pypirc", ".pgpass",
                          "master.key"}) ||
           std::ranges::any_of(
               places, [&](std::string_view place) { return bounded.contains(place) && !path.starts_with("/usr/"); });
}

bool readsCredentials(const Call& call) {
    const bool readsFile = std::ranges::any_of(call.redirects, [](const Redirect& redirect) {
        return !redirect.writes && namesCredentials(redirect.target.text);
    });
    const bool onlyNames =
        call.is({"echo", "printf", "ls", "test", "[", "[[", "stat", "touch", "chmod", "rm"}) ||
        (call.is({"find"}) && !call.anyArgument([](std::string_view word) { return word.starts_with("-exec"); })) ||
        (call.is({"git"}) &&
         (call.startsWith({"check-ignore"}) || call.startsWith({"status"}) || call.startsWith({"rm"})));
    auto arguments = call.arguments;
    if (call.is({"cp"}) && !arguments.empty()) {
        arguments.pop_back();
    }
    for (const auto& excluded : call.valuesOf('\0', "--exclude")) {
        std::erase_if(arguments, [&](const Word& word) { return word.text.ends_with(excluded.text); });
    }
    return readsFile || (!onlyNames && std::ranges::any_of(arguments, namesCredentials, &Word::text)) ||
           (call.is({"gh"}) && call.startsWith({"auth", "token"})) ||
           (call.is({"git"}) && call.startsWith({"credential"})) || call.is({"secret-tool", "pass", "kwallet-query"}) ||
           (call.is({"gpg"}) && call.hasOption("", {"--export-secret-keys"}));
}

} // namespace

std::vector<Rule> accessRules() {
    return {
        {Danger::Privilege,
         "It changes who may do what on this computer.",
         gainsPrivilege,
         {"sudo apt install x", "/usr/bin/sudo -n true", "env A=1 nice -n 5 su -", "echo $(doas id)", "chown root f",
          "docker run --privileged x", "flock /tmp/l -c 'sudo ls'", "xvfb-run -a sudo ls", "conda run -n web sudo ls"},
         {"echo \"sudo\"", "grep -r sudo docs", "which sudo", "command -v sudo", "# sudo true",
          "flock /tmp/l -c 'make test'"}},
        {Danger::Privilege,
         "It loosens the permissions of files.",
         loosensPermissions,
         {"chmod u+s tool", "chmod 4755 tool", "chmod -R 777 .", "chmod -R 000 .", "find / -exec chmod 777 {} +",
          "chmod 666 /etc/hosts", "chmod -R a+rwx ."},
         {"chmod +x run.sh", "chmod 0644 a", "chmod -R u+w,go-w .", "chmod +x \"$script\""}},
        {Danger::Privilege,
         "It controls Bazilion itself, and could switch these checks off.",
         controlsBazilion,
         {"bazilion config set BAZILION_BASH_APPROVAL off"},
         {"bazilion --version"}},
        {Danger::Credentials,
         "It reads passwords, keys or tokens.",
         readsCredentials,
         {"cat ~/.ssh/id_ed25519", "tar cz $HOME/.aws", "grep KEY .env", "base64 < .env.local", "cat /proc/1/environ",
          "gh auth token", "cat /etc/shadow", "cat .env*", "cat $HOME/.npmrc", "cat ~/.config/git/credentials"},
         {"cat ~/.ssh/id_ed25519.pub", "cp .env.example .env", "echo .env >> .gitignore", "ls ~/.ssh",
          "source .venv/bin/activate", "grep -rn TODO . --exclude=.env", "find . -name .env", "git status --short .env",
          "cat .env.test.example", "cat src/keyrings/index.ts"}},
    };
}

} // namespace bazilion::commands
