#include "service/providers/local/llama_servers.h"

#include "core/base/ids.h"
#include "core/protocol/local_models.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/log.h"

#include <QStandardPaths>
#include <QTcpServer>

namespace bazilion {
namespace {

struct LogTail : OutputSink {
    bool take(std::string_view bytes) override {
        constexpr std::size_t keptBytes = 600;
        text = std::string(utf8Suffix(text.append(bytes), keptBytes));
        return true;
    }

    std::string text;
};

std::string freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return std::to_string(probe.serverPort());
}

} // namespace

Result<Path> findLlamaServer() {
    const auto name = QStringLiteral("llama-server");
    auto found = QStandardPaths::findExecutable(name);
    if (found.isEmpty()) {
        found = QStandardPaths::findExecutable(
            name, {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/bazilion/llama/bin"});
    }
    if (found.isEmpty()) {
        return fail(ErrorCode::Unavailable,
                    "llama-server, which runs the models on this computer, is not installed. Run "
                    "installer/bootstrap llama, install llama.cpp from conda-forge or Homebrew, or put a "
                    "release from https://github.com/ggml-org/llama.cpp on the PATH.");
    }
    return found.toStdString();
}

Status checkGguf(const Path& file) {
    const auto opened = openRegularFile(file);
    if (!opened) {
        return fail(ErrorCode::InvalidInput, "{}", opened.error().message);
    }
    std::string magic(4, '\0');
    if (::read(opened->get(), magic.data(), magic.size()) < 0 || magic != "GGUF") {
        return fail(ErrorCode::InvalidInput,
                    "{} is not a GGUF file. Choose the model's .gguf file, or give its name on Hugging Face.",
                    file.string());
    }
    return {};
}

Result<LlamaServers::Lease> LlamaServers::acquire(const Spec& spec, std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    while (m_state == State::Absent || m_spec != spec) {
        if (stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "Stopped while waiting for the model.");
        }
        if (m_state == State::Absent && m_leases == 0) {
            m_spec = spec;
            m_state = State::Loading;
            m_keeper = std::jthread([this, spec](std::stop_token token) { keep(spec, token); });
            break;
        }
        if (m_leases == 0) {
            m_spec = {};
            m_keeper.request_stop();
        }
        m_changed.wait(lock, stop, [this, seen = m_changes] { return m_changes != seen; });
    }
    ++m_leases;
    const auto release = [this] {
        --m_leases;
        m_idleAt = deadlineAfter(m_idleLimit);
        announceChange();
    };
    m_changed.wait(lock, stop, [this] { return m_state != State::Loading; });
    if (m_state != State::Ready) {
        release();
        return m_state == State::Absent && !m_outcome
                   ? std::unexpected(m_outcome.error())
                   : fail(ErrorCode::Cancelled, "Stopped while the model was loading.");
    }
    return Lease(new Endpoint(m_endpoint), [this, release](const Endpoint* endpoint) {
        delete endpoint;
        const std::lock_guard held(m_mutex);
        release();
    });
}

void LlamaServers::stop(const std::string& id) {
    const std::lock_guard lock(m_mutex);
    if (m_spec.id == id) {
        m_spec = {};
        m_keeper.request_stop();
    }
}

void LlamaServers::announceChange() {
    ++m_changes;
    m_changed.notify_all();
}

void LlamaServers::keep(const Spec& spec, std::stop_token stop) {
    auto outcome = serve(spec, stop);
    logInfo("llama-server for {} has ended", spec.id);
    const std::lock_guard lock(m_mutex);
    m_outcome = std::move(outcome);
    m_state = State::Absent;
    announceChange();
}

Status LlamaServers::serve(const Spec& spec, std::stop_token stop) {
    TRY(checkGguf(spec.file));
    const auto port = freePort();
    const Endpoint endpoint{std::string(localProvider), WireApi::OpenaiChat,
                            fmt::format("http://127.0.0.1:{}/v1", port), newUuid()};
    // The signal comes when the thread that started it ends, so this one stays for as long as the server.
    ProcessSpec launch{{"setpriv", "--pdeathsig", "KILL", TRY(findLlamaServer()), "--model", spec.file, "--alias",
                        spec.id, "--host", "127.0.0.1", "--port", port, "--ctx-size", std::to_string(spec.window),
                        "--parallel", "1", "--jinja", "--no-webui"},
                       spec.environment};
    launch.environment.push_back("LLAMA_API_KEY=" + endpoint.key);
    auto process = TRY(Process::start(launch));
    LogTail log;
    const auto loadedBy = deadlineAfter(std::chrono::minutes(10));
    for (bool isLoaded = false; !isLoaded;) {
        const auto exit = process.wait(log, deadlineAfter(Milliseconds(100)), stop);
        if (exit.result == WaitResult::Stopped) {
            return {};
        }
        if (exit.result == WaitResult::Ready || deadlineAfter({}) > loadedBy) {
            return fail(ErrorCode::Unavailable,
                        "llama-server could not load {}. It may need more memory or a newer llama.cpp; a smaller "
                        "context window needs less. It said: {}",
                        spec.id, trimmed(toValidText(log.text)));
        }
        const auto health = m_http.send({.url = fmt::format("http://127.0.0.1:{}/health", port)}, stop);
        isLoaded = health && health->succeeded();
    }
    std::unique_lock lock(m_mutex);
    m_endpoint = endpoint;
    m_state = State::Ready;
    m_idleAt = deadlineAfter(m_idleLimit);
    announceChange();
    for (auto result = WaitResult::TimedOut;
         result == WaitResult::TimedOut && (m_leases > 0 || deadlineAfter({}) < m_idleAt);) {
        const auto until = m_leases > 0 ? deadlineAfter(m_idleLimit) : m_idleAt;
        lock.unlock();
        result = process.wait(log, until, stop).result;
        lock.lock();
    }
    // No call may be given a server that is on its way out.
    m_spec = {};
    return {};
}

} // namespace bazilion
