#pragma once

#include "tests/support/testing.h"

#include <QFileInfo>
#include <QProcessEnvironment>

namespace bazilion::testing {

inline std::string realModelFile() {
    return qgetenv("BAZILION_TEST_MODEL").toStdString();
}

/// A PATH on which a service finds the tests' llama-server. Its folder comes last, since it holds other programs too.
inline QString pathWithLlamaServer() {
    return qEnvironmentVariable("PATH") + ':' + QFileInfo(qEnvironmentVariable("BAZILION_TEST_LLAMA_SERVER")).path();
}

/// Lets a service find llama-server, and makes its answers short and repeatable.
inline void offerLlamaServer(QProcessEnvironment& environment) {
    environment.insert("PATH", pathWithLlamaServer());
    // Its default of a thread a core crawls beside other tests.
    environment.insert("LLAMA_ARG_THREADS", "1");
    environment.insert("LLAMA_ARG_TOP_K", "1");
    environment.insert("LLAMA_ARG_N_PREDICT", "128");
}

} // namespace bazilion::testing

/// Skips by name where `installer/bootstrap` could not get the model, in CI too.
#define NEEDS_REAL_MODEL()                                                                                             \
    do {                                                                                                               \
        if (::bazilion::testing::realModelFile().empty()) {                                                            \
            ::bazilion::testing::maySkip(true);                                                                        \
            QSKIP("needs llama-server and a model (installer/bootstrap test)");                                        \
        }                                                                                                              \
    } while (false)
