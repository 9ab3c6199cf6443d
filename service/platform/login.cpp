#include "service/platform/login.h"

#include "core/client/launcher.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/digest.h"
#include "service/platform/process.h"

#include <QStandardPaths>

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion::login {
namespace {

constexpr auto atLoginVariable = "BAZILION_AT_LOGIN";

Result<std::string> outputOf(std::vector<std::string> command, std::chrono::seconds limit, std::stop_token stop) {
    auto process = TRY(Process::start({command, serviceEnvironment()}));
    KeptOutput printed(1024 * 1024);
    if (const auto exit = process.wait(printed, deadlineAfter(limit), stop);
        exit.result != WaitResult::Ready || exit.code != 0) {
        return fail(ErrorCode::Unavailable, "\"{}\" failed: {}", fmt::join(command, " "),
                    headline(toValidText(printed.text), 300));
    }
    return printed.text;
}

Status systemctl(std::initializer_list<std::string> arguments, std::stop_token stop) {
    std::vector<std::string> command{"systemctl", "--user"};
    command.insert(command.end(), arguments);
    TRY(outputOf(std::move(command), std::chrono::seconds(30), stop));
    return {};
}

/// The files of one home. They have the plain name unless another home has taken that.
struct LoginFiles {
    explicit LoginFiles(const Path& home)
        : mark(fmt::format("# Written by Bazilion for the home {}\n", sha256Hex(home.string()).substr(0, 16))) {
        name("bazilion-" + sha256Hex(home.string()).substr(0, 8));
        if (!present().empty()) {
            return;
        }
        const auto own = *this;
        name("bazilion");
        if (std::ranges::any_of(present(), [&](const std::string& file) {
                return !readFile(file, 1024 * 1024).value_or("").starts_with(mark);
            })) {
            *this = own;
        }
    }

    void name(const std::string& stem) {
        const Path config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString();
        unit = config / "systemd/user" / (stem + ".service");
        service = config / "autostart" / (stem + "-service.desktop");
        tray = config / "autostart" / (stem + "-tray.desktop");
    }

    std::vector<std::string> present() const {
        std::vector<std::string> files;
        std::ranges::copy_if(std::array{unit, service, tray}, std::back_inserter(files),
                             [](const Path& file) { return !fileStamp(file).empty(); });
        return files;
    }

    std::string mark;
    Path unit;
    Path service;
    Path tray;
};

std::string withBackslashes(std::string_view text, std::string_view before) {
    std::string escaped;
    for (const char character : text) {
        escaped += before.contains(character) ? std::string{'\\', character} : std::string{character};
    }
    return escaped;
}

std::string unitWord(std::string_view text) {
    return '"' + replaceAll(withBackslashes(text, "\\\""), "%", "%%") + '"';
}

/// An entry's value is unescaped once as a string, and then again as a command line.
std::string entryWord(std::string_view text) {
    return '"' + replaceAll(withBackslashes(withBackslashes(text, "\\\"`$"), "\\"), "%", "%%") + '"';
}

std::string unitText(const Environment& variables) {
    std::string text = "[Unit]\nDescription=Bazilion's service\n\n[Service]\nType=exec\nExecStart=" +
                       unitWord(serviceProgram().string()) + '\n';
    for (const auto& variable : variables) {
        text += "Environment=" + unitWord(variable) + '\n';
    }
    // With 3 another service holds the home, and with 2 a setting is wrong.
    return text + "Restart=on-failure\nRestartSec=2\nSuccessExitStatus=3\nRestartPreventExitStatus=2\nKillMode="
                  "mixed\n\n[Install]\nWantedBy=default.target\n";
}

std::string entryText(std::string_view name, const Environment& variables, const Path& program,
                      std::string_view arguments) {
    auto text = fmt::format("[Desktop Entry]\nType=Application\nName={}\nTerminal=false\nExec=env", name);
    for (const auto& variable : variables) {
        text += ' ' + entryWord(variable);
    }
    return fmt::format("{} {}{}\n", text, entryWord(program.string()), arguments);
}

} // namespace

LoginStart state(const Path& home) {
    const LoginFiles files(home);
    LoginStart start{.files = files.present()};
    if (!fileStamp(files.unit).empty()) {
        start.method = LoginMethod::Systemd;
    } else if (!fileStamp(files.service).empty()) {
        start.method = LoginMethod::Autostart;
    }
    start.enabled = start.method.has_value();
    return start;
}

Result<LoginStart> enable(const Path& home, const std::string& path, std::stop_token stop) {
    const Environment variables{"BAZILION_HOME=" + home.string(), "PATH=" + path, fmt::format("{}=1", atLoginVariable)};
    if (std::ranges::any_of(home.string() + path + serviceProgram().string(),
                            [](unsigned char each) { return each < ' '; })) {
        return fail(ErrorCode::InvalidInput,
                    "The home's path or the PATH holds a control character, which a login entry cannot. Remove it.");
    }
    const LoginFiles files(home);
    const auto write = [&](const Path& file, const std::string& text) -> Status {
        TRY(makeFolder(file.parent_path()));
        return replaceFile(file, files.mark + text);
    };
    TRY(disable(home, stop));
    if (!systemctl({"show-environment"}, stop)) {
        TRY(write(files.service, entryText("Bazilion service", variables, serviceProgram(), "")));
    } else {
        TRY(write(files.unit, unitText(variables)));
        if (const auto enabled = systemctl({"enable", files.unit.filename()}, stop); !enabled) {
            removeTree(files.unit);
            return std::unexpected(enabled.error());
        }
    }
    TRY(write(files.tray,
              entryText("Bazilion", variables, serviceProgram().parent_path() / "bazilion-desktop", " --tray")));
    return state(home);
}

Result<LoginStart> disable(const Path& home, std::stop_token stop) {
    const LoginFiles files(home);
    if (!fileStamp(files.unit).empty() && !systemctl({"disable", files.unit.filename()}, stop)) {
        // With no manager to ask, as over SSH.
        removeTree(files.unit.parent_path() / "default.target.wants" / files.unit.filename());
    }
    for (const auto& file : files.present()) {
        if (::unlink(file.c_str()) != 0) {
            return fileFailure("remove", file);
        }
    }
    return LoginStart();
}

void adoptShellEnvironment() {
    const auto shell = qgetenv("SHELL").toStdString();
    const bool isAtLogin = qEnvironmentVariableIsSet(atLoginVariable);
    qunsetenv(atLoginVariable);
    if (!isAtLogin || shell.empty()) {
        return;
    }
    // Interactive too, since installers write to .bashrc, which returns early otherwise.
    const auto printed = outputOf({shell, "-l", "-i", "-c", "echo; env"}, std::chrono::seconds(5), {}).value_or("");
    const auto valueOf = [&](std::string_view name) {
        const auto start = printed.rfind(fmt::format("\n{}=", name));
        const auto value = start + name.size() + 2;
        return start == std::string::npos ? std::string() : printed.substr(value, printed.find('\n', value) - value);
    };
    for (const auto* name : {"http_proxy", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "no_proxy",
                             "NO_PROXY", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR", "DOCKER_HOST",
                             "DOCKER_CONTEXT", "DOCKER_CONFIG", "HF_ENDPOINT", "HF_TOKEN"}) {
        if (const auto value = valueOf(name); !value.empty()) {
            qputenv(name, QByteArray::fromStdString(value));
        }
    }
    const auto theirs = valueOf("PATH");
    if (theirs.empty()) {
        return;
    }
    const auto recorded = qgetenv("PATH").toStdString();
    auto folders = split(theirs, ':');
    for (const auto folder : split(recorded, ':')) {
        if (std::ranges::find(folders, folder) == folders.end()) {
            folders.push_back(folder);
        }
    }
    qputenv("PATH", QByteArray::fromStdString(fmt::to_string(fmt::join(folders, ":"))));
}

} // namespace bazilion::login
