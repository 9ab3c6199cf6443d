#include "tests/e2e/harness/process.h"

#include "core/text/strings.h"
#include "tests/support/testing.h"

#include <csignal>

namespace bazilion::testing {
namespace {

constexpr int hangLimitMs = 300000;

} // namespace

Json Finished::json() const {
    auto value = parseJson(out);
    if (!value) {
        throw std::runtime_error(fmt::format("Not one JSON value: {}\n{}", out, verdict()));
    }
    return *value;
}

std::vector<Json> Finished::jsonLines() const {
    std::vector<Json> values;
    for (const auto line : splitLines(out)) {
        values.push_back(must(parseJson(line)));
    }
    return values;
}

std::string Finished::verdict() const {
    return fmt::format("exit {}: {}", code, err);
}

void Launch::startIn(QProcess& process) const {
    QStringList words;
    for (const auto& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(directory));
    process.start(QString::fromStdString(program), words);
    if (!process.waitForStarted()) {
        throw std::runtime_error(fmt::format("{} did not start", program.string()));
    }
}

Process::Process(const Launch& launch) {
    launch.startIn(m_process);
    m_process.write(launch.input.data(), std::ssize(launch.input));
    m_process.closeWriteChannel();
}

Process::~Process() {
    m_process.kill();
    m_process.waitForFinished();
}

std::string Process::await(std::string_view text) {
    const auto seen = [&] {
        collect();
        return m_result.out.contains(text) || m_result.err.contains(text);
    };
    if (!eventually([&] { return seen() || m_process.state() == QProcess::NotRunning; }, hangLimitMs) || !seen()) {
        throw std::runtime_error(fmt::format("\"{}\" did not come: {}{}", text, m_result.out, m_result.err));
    }
    const auto& stream = m_result.out.contains(text) ? m_result.out : m_result.err;
    const auto rest = stream.substr(stream.find(text) + text.size());
    return rest.substr(0, rest.find('\n'));
}

void Process::signal(int number) {
    if (const auto pid = m_process.processId(); pid > 0) {
        ::kill(static_cast<pid_t>(pid), number);
    }
}

Finished Process::finish() {
    const bool ended = m_process.state() == QProcess::NotRunning || m_process.waitForFinished(hangLimitMs);
    collect();
    if (!ended) {
        throw std::runtime_error(fmt::format("The program did not end: {}{}", m_result.out, m_result.err));
    }
    m_result.code = m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    return m_result;
}

void Process::collect() {
    m_result.out += m_process.readAllStandardOutput().toStdString();
    m_result.err += m_process.readAllStandardError().toStdString();
}

} // namespace bazilion::testing
