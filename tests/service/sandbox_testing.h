#pragma once

#include "tests/service/service_testing.h"

namespace bazilion::testing {

bool hasDocker();
bool hasBubblewrap();

/// The `docker` command against the tests' engine. Returns what it printed, and throws when it fails.
std::string runDocker(const QStringList& arguments);
/// The ids of the containers that carry this home's label.
Lines containersOf(const RunningService& service);

/// A chat whose every turn is protected, in that sandbox.
class ProtectedChat : public ChatFixture {
public:
    explicit ProtectedChat(const QString& sandbox);

    /// What the command printed in the sandbox.
    std::string inside(std::string_view command) { return runTool("bash", bashCall(command)).text; }
};

} // namespace bazilion::testing
