#include "core/commands/wrappers.h"

#include "core/commands/call.h"

#include <algorithm>
#include <array>

namespace bazilion::commands {
namespace {

struct Wrapper {
    std::string_view name;
    std::string_view lettersWithValue; ///< Its short options that take the next word.
    std::size_t ownOperands = 0;
    std::string_view verb; ///< It wraps only with this as its first argument.
};

// clang-format off
constexpr std::array wrappers{
    Wrapper{"env", "uC"}, Wrapper{"command"}, Wrapper{"builtin"}, Wrapper{"exec", "a"}, Wrapper{"nohup"},
    Wrapper{"setsid"}, Wrapper{"time", "fo"}, Wrapper{"nice", "n"}, Wrapper{"ionice", "cn"}, Wrapper{"stdbuf", "ioe"},
    Wrapper{"timeout", "sk", 1}, Wrapper{"flock", "wE", 1}, Wrapper{"taskset", "", 1}, Wrapper{"busybox"},
    Wrapper{"npx", "p"}, Wrapper{"xargs", "ILnPdsEa"}, Wrapper{"watch", "n"}, Wrapper{"strace", "eops"},
    Wrapper{"fakeroot"}, Wrapper{"uv", "p", 0, "run"}, Wrapper{"poetry", "", 0, "run"}, Wrapper{"pipenv", "", 0, "run"},
    Wrapper{"bundle", "", 0, "exec"}, Wrapper{"pnpm", "", 0, "exec"}, Wrapper{"python", "", 0, "-m"},
    Wrapper{"python3", "", 0, "-m"}, Wrapper{"npm", "w", 0, "exec"}, Wrapper{"yarn", "", 0, "exec"}, Wrapper{"bunx", "p"},
    Wrapper{"conda", "np", 0, "run"}, Wrapper{"mamba", "np", 0, "run"}, Wrapper{"micromamba", "np", 0, "run"},
    Wrapper{"xvfb-run", "efnpsw"}};
// clang-format on

bool isAssignment(std::string_view word) {
    const auto end = word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+");
    return end > 0 && end != std::string_view::npos && word[end] == '=';
}

const Wrapper* wrapperOf(std::span<const Word> words) {
    const std::string_view second = words.size() > 1 ? std::string_view(words[1].text) : "";
    const auto* found = std::ranges::find(wrappers, programOf(words.front()), &Wrapper::name);
    const bool wraps = found != wrappers.end() && (found->verb.empty() || found->verb == second) &&
                       !(found->name == "command" && isOneOf(second, {"-v", "-V"}));
    return wraps ? found : nullptr;
}

void skipWrapper(const Wrapper& wrapper, Unwrapped& command) {
    const auto words = command.words;
    std::size_t next = wrapper.verb.empty() ? 1 : 2;
    // To `env` a lone dash is an option, and to `uv` the script on its input.
    while (next < words.size() && words[next].text.starts_with('-') &&
           (words[next].text != "-" || wrapper.name != "uv")) {
        const auto& option = words[next].text;
        const bool takesValue =
            (option.size() == 2 && wrapper.lettersWithValue.contains(option[1])) ||
            isOneOf(option, {"--signal", "--kill-after", "--chdir", "--unset", "--adjustment", "--max-args",
                             "--max-procs", "--with", "--python", "--directory", "--name", "--prefix"});
        command.changesDirectory = command.changesDirectory || option.starts_with("-C") ||
                                   option.starts_with("--chdir") || option.starts_with("--directory");
        next += takesValue ? 2 : 1;
    }
    command.getsMoreArguments = command.getsMoreArguments || wrapper.name == "xargs";
    command.words = words.subspan(std::min(next + wrapper.ownOperands, words.size()));
}

} // namespace

Unwrapped unwrap(std::span<const Word> words) {
    Unwrapped command{words};
    while (!command.words.empty()) {
        if (isAssignment(command.words.front().text)) {
            command.words = command.words.subspan(1);
        } else if (const auto* wrapper = wrapperOf(command.words)) {
            skipWrapper(*wrapper, command);
        } else {
            break;
        }
    }
    return command;
}

std::string programOf(const Word& word) {
    return word.text.substr(word.text.rfind('/') + 1);
}

} // namespace bazilion::commands
