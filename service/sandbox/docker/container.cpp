#include "service/sandbox/docker/container.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <QUrl>
#include <QtEndian>

#include <nlohmann/json.hpp>

namespace bazilion::docker {
namespace {

/// The container's first process. It takes a command from stdin, kills everything when that closes, and reports on
/// stderr, which the command does not share. `kill -1` reaches only the container's own processes.
constexpr std::string_view supervisor = R"(
IFS= read -r -d '' command || exit
{ read -r _; kill -KILL -1; } <&0 >/dev/null 2>&1 &
bash -c -- "$command" </dev/null 2>&1
status=$?
kill -KILL -1
echo "exit $status" >&2
)";

Json describeMount(const Mount& mount) {
    if (mount.access == Mount::Access::Empty) {
        return {{"Type", "tmpfs"}, {"Target", mount.target}, {"ReadOnly", true}};
    }
    // Older engines would leave a mount beneath a read-only one writable.
    const bool readOnly = mount.access == Mount::Access::ReadOnly;
    return {{"Type", "bind"},
            {"Source", mount.source},
            {"Target", mount.target},
            {"ReadOnly", readOnly},
            {"BindOptions", {{"NonRecursive", readOnly}}}};
}

Json describeContainer(const Engine& engine, const Image& image, const SandboxPlan& plan, const Labels& labels) {
    Json host{{"NetworkMode", "none"},
              {"IpcMode", "private"},
              {"UsernsMode", "host"}, // An engine that remaps users would make files that nobody here owns.
              {"ReadonlyRootfs", true},
              {"CapDrop", Json::array({"ALL"})},
              {"SecurityOpt", Json::array({"no-new-privileges"})},
              {"AutoRemove", true},
              {"LogConfig", {{"Type", "none"}}},
              {"Tmpfs", {{"/tmp", fmt::format("rw,exec,nosuid,nodev,mode=1777,size={}", sandboxTmpBytes)}}}};
    for (const auto& mount : plan.mounts) {
        host["Mounts"].push_back(describeMount(mount));
    }
    std::string script(supervisor);
    if (engine.enforcesLimits) {
        host.update(
            {{"PidsLimit", sandboxProcessLimit}, {"Memory", sandboxMemoryBytes}, {"MemorySwap", sandboxMemoryBytes}});
    } else {
        script.insert(0, fmt::format("ulimit -u {}; ulimit -d {}", sandboxProcessLimit, sandboxMemoryBytes / 1024));
    }
    return {{"Image", image.id},
            {"Entrypoint", Json::array({"bash", "-c", script})},
            {"Cmd", Json::array({"bash"})},
            {"User", engine.rootless ? "0:0" : fmt::format("{}:{}", ::geteuid(), ::getegid())},
            {"Env", Json::array({"PATH=" + plan.pathPrefix + image.path, "HOME=/tmp", "LANG=C.UTF-8"})},
            {"WorkingDir", plan.workspace},
            {"Hostname", "sandbox"},
            {"Labels", {{Labels::homeKey, labels.home}, {Labels::runKey, labels.run}}},
            {"Healthcheck", {{"Test", Json::array({"NONE"})}}},
            {"StopSignal", "SIGKILL"}, // Its first process ignores SIGTERM, and a stopping engine would wait for it.
            {"OpenStdin", true},
            {"StdinOnce", true},
            {"AttachStdin", true},
            {"HostConfig", std::move(host)}};
}

/// Splits an attached stream. A frame is a stream's number, three zeros, a big-endian length, and that many bytes.
class FrameReader {
public:
    explicit FrameReader(OutputSink& output) : m_output(output) {}

    void take(std::string_view bytes) {
        constexpr std::size_t headerBytes = 8;
        constexpr char standardOutput = 1;
        while (!bytes.empty()) {
            const auto piece = bytes.substr(0, m_left > 0 ? m_left : headerBytes - m_header.size());
            bytes.remove_prefix(piece.size());
            if (m_left > 0) {
                m_left -= piece.size();
                if (m_stream == standardOutput) {
                    m_output.take(piece);
                } else {
                    m_report = std::string(utf8Suffix(m_report.append(piece), 1024));
                }
            } else if (m_header.append(piece).size() == headerBytes) {
                m_stream = m_header.front();
                m_left = qFromBigEndian<quint32>(m_header.data() + 4);
                m_header.clear();
            }
        }
    }

    Result<CommandExit> exit() const {
        const auto found = m_report.rfind("exit ");
        if (found == std::string::npos) {
            return fail(ErrorCode::Unavailable,
                        "The container ended before its command did, outcome unknown{}{}. Check that Docker is "
                        "running and that the image has bash.",
                        m_report.empty() ? "" : ": ", headline(m_report, 300));
        }
        return CommandExit{.code = static_cast<int>(std::strtol(m_report.c_str() + found + 5, nullptr, 10))};
    }

private:
    OutputSink& m_output;
    std::string m_header;
    char m_stream = 0;
    std::size_t m_left = 0;
    std::string m_report;
};

} // namespace

Container::Container(Engine engine, SandboxPlan plan)
    : m_engine(std::move(engine)), m_plan(std::move(plan)), m_name("bazilion-" + newUuid()) {}

Container::~Container() {
    m_stream.reset();
    if (!m_removesItself) {
        m_engine.remove(m_name);
    }
}

Result<std::unique_ptr<Container>> Container::start(const Engine& engine, SandboxPlan plan, const Labels& labels) {
    const auto socket = realPath(engine.socket).value_or(engine.socket);
    for (const auto& mount : plan.mounts) {
        if (mount.access != Mount::Access::Empty && isWithin(socket, mount.source)) {
            return fail(ErrorCode::Denied,
                        "Docker's own socket is inside {}, where a command could use it to get out. Give the Team a "
                        "folder that does not hold it.",
                        mount.source.string());
        }
    }
    const auto image = TRY(engine.inspect(plan.image, {}));
    std::unique_ptr<Container> container(new Container(engine, std::move(plan)));
    const auto& name = container->m_name;
    // These take no stop token: a call that was abandoned could leave a container after its removal.
    TRY(engine.call("POST", "/containers/create?name=" + name,
                    describeContainer(engine, image, container->m_plan, labels)));
    container->m_stream = TRY(engine.attach(name));
    TRY(engine.call("POST", fmt::format("/containers/{}/start", name), nullptr));
    return container;
}

bool Container::hasEnded() const {
    pollfd watched{m_stream.get(), POLLRDHUP, 0};
    return ::poll(&watched, 1, 0) != 0;
}

Result<CommandExit> Container::run(const std::string& line, OutputSink& output, Deadline deadline,
                                   std::stop_token stop) {
    writeAll(m_stream.get(), line);
    FrameReader frames(output);
    std::array<char, 64 * 1024> buffer;
    while (true) {
        std::array watched{pollfd{m_stream.get(), POLLIN, 0}};
        if (const auto result = waitForOutput(watched, output, deadline, stop); result != WaitResult::Ready) {
            m_stream.reset();
            return CommandExit{result};
        }
        const auto count = ::read(m_stream.get(), buffer.data(), buffer.size());
        if (count <= 0) {
            auto exit = frames.exit();
            m_removesItself = exit.has_value();
            return exit;
        }
        frames.take({buffer.data(), static_cast<std::size_t>(count)});
    }
}

Status removeLeftovers(const Engine& engine, const Labels& labels, std::stop_token stop) {
    const Json filter{{"label", Json::array({fmt::format("{}={}", Labels::homeKey, labels.home)})}};
    const auto query = QUrl::toPercentEncoding(QString::fromStdString(toText(filter))).toStdString();
    for (const Json& container : TRY(engine.call("GET", "/containers/json?all=1&filters=" + query, nullptr, stop))) {
        if (stringAt(memberOf(container, "Labels"), Labels::runKey) != labels.run) {
            engine.remove(stringAt(container, "Id"));
        }
    }
    return {};
}

} // namespace bazilion::docker
