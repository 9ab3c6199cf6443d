#include "service/sandbox/toolchains.h"

#include "core/text/strings.h"
#include "service/platform/workspace_files.h"

#include <QDir>
#include <QVersionNumber>

#include <algorithm>

namespace bazilion {
namespace {

Path userHome() {
    return QDir::homePath().toStdString();
}

Path cleaned(const Path& path) {
    return QDir::cleanPath(QString::fromStdString(path)).toStdString();
}

std::string_view objectionTo(const Path& folder, const Path& workspace, const Path& serviceHome) {
    const auto real = realPath(folder);
    if (!folder.is_absolute() || !real || !isFolder(*real)) {
        return "it is not the absolute path of an existing folder";
    }
    if (isWithin(realPath(userHome()).value_or(userHome()), *real)) {
        return "it holds your whole home folder";
    }
    if (isWithin(*real, serviceHome) || isWithin(serviceHome, *real)) {
        return "it overlaps Bazilion's own home";
    }
    if (isWithin(folder, workspace) || isWithin(*real, workspace) || isWithin(workspace, *real)) {
        return "it overlaps the Team's folder, which the sandbox has already";
    }
    const bool holdsSockets = *real == "/tmp" || *real == "/var" ||
                              std::ranges::any_of(spellings("/run", "/proc", "/sys", "/dev", "/etc"),
                                                  [&](std::string_view system) { return isWithin(*real, system); });
    return holdsSockets ? "it holds the system's sockets, devices or settings" : "";
}

/// The `bin` folder of the version on the service's PATH, else of the one with that prefix, else of the newest.
std::vector<std::string> chosenVersion(const Path& versions, std::string_view preferred = {}) {
    auto names = namesIn(versions).value_or(std::vector<std::string>());
    if (names.empty()) {
        return {};
    }
    const auto searchPath = qgetenv("PATH").toStdString();
    const auto rank = [&](const std::string& name) {
        return std::tuple(searchPath.contains((versions / name / "bin").native()),
                          !preferred.empty() && name.starts_with(preferred),
                          QVersionNumber::fromString(QString::fromStdString(name).remove(u'v')));
    };
    const auto best = std::max_element(names.begin(), names.end(),
                                       [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
    return {versions / *best / "bin"};
}

} // namespace

Result<Toolchain> validToolchain(const Toolchain& toolchain, const Path& workspace, const Path& serviceHome) {
    const auto folder = cleaned(toolchain.folder);
    if (const auto objection = objectionTo(folder, workspace, serviceHome); !objection.empty()) {
        return fail(
            ErrorCode::InvalidInput,
            "{} cannot be a toolchain: {}. In the Team's toolchains, name the folder of one tool, such as ~/.nvm",
            headline(toolchain.folder, 200), objection);
    }
    Toolchain valid{.folder = folder};
    for (const auto& given : toolchain.path) {
        const auto entry = cleaned(folder / given);
        if (!isWithin(entry, folder) || entry.native().contains(':') || !isFolder(entry)) {
            return fail(ErrorCode::InvalidInput,
                        "{} cannot go on the PATH. Name a folder inside {}, with no colon in it.", headline(given, 200),
                        folder.string());
        }
        valid.path.push_back(entry);
    }
    return valid;
}

std::vector<Toolchain> findToolchains() {
    const auto place = [](const char* variable, const char* usual) {
        return qEnvironmentVariableIsEmpty(variable) ? userHome() / usual : Path(qgetenv(variable).toStdString());
    };
    const auto nvm = place("NVM_DIR", ".nvm");
    const auto pyenv = place("PYENV_ROOT", ".pyenv");
    const auto rustup = place("RUSTUP_HOME", ".rustup");
    const auto go = place("GOROOT", "sdk/go");
    std::vector<Toolchain> found{{nvm, chosenVersion(nvm / "versions/node")},
                                 {pyenv, {pyenv / "shims"}},
                                 {rustup, chosenVersion(rustup / "toolchains", "stable")},
                                 {place("UV_PYTHON_INSTALL_DIR", ".local/share/uv/python"), {}},
                                 {go, {go / "bin"}}};
    std::erase_if(found, [](const Toolchain& toolchain) {
        return !isFolder(toolchain.folder) ||
               !std::ranges::all_of(toolchain.path, [](const Path& entry) { return isFolder(entry); });
    });
    return found;
}

} // namespace bazilion
