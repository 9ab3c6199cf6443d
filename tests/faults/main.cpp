#include "tests/support/testing.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // QtTest would end a long run after five minutes. CTest has a limit of its own.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    return bazilion::testing::runTests();
}
