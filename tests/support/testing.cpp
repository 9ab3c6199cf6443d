#include "tests/support/testing.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcessEnvironment>
#include <QTimer>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <filesystem>
#include <map>
#include <ranges>

namespace bazilion::testing {
namespace {

bool partWasMissing = false;

std::map<std::string, TestFactory>& registry() {
    static std::map<std::string, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(std::string_view sourceFile, TestFactory factory) {
    auto name = std::filesystem::path(sourceFile).stem().string();
    name.resize(name.size() - std::string_view("_test").size());
    return registry().emplace(name, factory).second;
}

int runTests() {
    auto arguments = QCoreApplication::arguments();
    const auto found = registry().find(arguments.value(1).toStdString());
    if (found == registry().end()) {
        fmt::print(stderr, "Name one of: {}\n", fmt::join(std::views::keys(registry()), " "));
        return 2;
    }
    arguments.removeAt(1);
    std::signal(SIGPIPE, SIG_IGN);
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=20261 max_success=300").toUtf8());
    // The settings of whoever runs the tests must not reach them.
    for (const auto& name : QProcessEnvironment::systemEnvironment().keys()) {
        if ((name.startsWith("BAZILION_") && !name.startsWith("BAZILION_TEST_")) || name.endsWith("_API_KEY")) {
            qunsetenv(name.toUtf8());
        }
    }
    try {
        if (QTest::qExec(found->second().get(), arguments) != 0) {
            return 1;
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "The test threw: {}\n", error.what());
        return 1;
    }
    return partWasMissing ? 77 : 0;
}

bool maySkip(bool optionalInCi) {
    partWasMissing = true;
    return optionalInCi || qgetenv("CI") != "true";
}

bool eventually(const std::function<bool()>& condition, int limitMs) {
    const QDeadlineTimer deadline(limitMs);
    QTimer recheck;
    recheck.start(5);
    while (!condition()) {
        if (deadline.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

bool checkContains(std::string_view text, std::string_view part, bool wanted, const char* file, int line) {
    const auto complaint = fmt::format("\"{}\" {} in: {}", part, wanted ? "is not" : "is", text.substr(0, 3000));
    return QTest::qVerify(text.contains(part) == wanted, "text check", complaint.c_str(), file, line);
}

} // namespace bazilion::testing

namespace QTest {

template <>
char* toString(const std::string& text) {
    return qstrdup(bazilion::toText(text).c_str());
}

template <>
char* toString(const std::string_view& text) {
    return qstrdup(bazilion::toText(text).c_str());
}

template <>
char* toString(const std::vector<std::string>& texts) {
    return qstrdup(bazilion::toText(texts).c_str());
}

template <>
char* toString(const bazilion::Json& tree) {
    return qstrdup(bazilion::toText(tree).c_str());
}

} // namespace QTest
