// libFuzzer's way into the target that BAZILION_FUZZ_TARGET names.

#include "tests/fuzz/targets/targets.h"

#include <QCoreApplication>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto target = bazilion::fuzz::allTargets().at(qgetenv("BAZILION_FUZZ_TARGET").toStdString());
    target({bytes, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
