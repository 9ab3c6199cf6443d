#pragma once

#include "core/base/json.h"

#include <QObject>

#include <qtestcase.h>

#include <functional>
#include <memory>
#include <stdexcept>

namespace bazilion::testing {

using TestFactory = std::unique_ptr<QObject> (*)();
bool registerTest(std::string_view sourceFile, TestFactory factory);

/// Runs the class named by the first argument (`x` for `x_test.cpp`); QtTest takes the rest.
/// Returns 77, CTest's code for a skip, when nothing failed but a part was missing.
int runTests();

/// Records that a part is missing. False under `CI=true`, where that fails the test, unless it is `optionalInCi`.
bool maySkip(bool optionalInCi = false);

/// Runs the event loop until `condition` holds. The limit only ends a test that would hang.
[[nodiscard]] bool eventually(const std::function<bool()>& condition, int limitMs = 60000);

/// The value, or an exception that fails the test with the error's message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return detail::unwrap(result);
}

/// `code: message` of a failure, or "succeeded".
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "succeeded" : fmt::format("{}: {}", nameOf(result.error().code), result.error().message);
}

bool checkContains(std::string_view text, std::string_view part, bool wanted, const char* file, int line);

} // namespace bazilion::testing

namespace QTest {
template <>
char* toString(const std::string& text);
template <>
char* toString(const std::string_view& text);
template <>
char* toString(const std::vector<std::string>& texts);
template <>
char* toString(const bazilion::Json& tree);
} // namespace QTest

#define BAZILION_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class = ::bazilion::testing::registerTest(                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        if (!::bazilion::testing::checkContains(text, part, true, __FILE__, __LINE__))                                 \
            return;                                                                                                    \
    } while (false)

#define CHECK_LACKS(text, part)                                                                                        \
    do {                                                                                                               \
        if (!::bazilion::testing::checkContains(text, part, false, __FILE__, __LINE__))                                \
            return;                                                                                                    \
    } while (false)

/// Skips by name on a user's machine, and fails under `CI=true`.
#define NEEDS(available, what)                                                                                         \
    do {                                                                                                               \
        if (!(available)) {                                                                                            \
            QVERIFY2(::bazilion::testing::maySkip(), "CI must have " what);                                            \
            QSKIP("needs " what);                                                                                      \
        }                                                                                                              \
    } while (false)
