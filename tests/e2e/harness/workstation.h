#pragma once

#include "tests/e2e/harness/process.h"
#include "tests/support/scratch.h"
#include "tests/support/scripted_model.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

/// A person's computer in a scratch folder: a user's home, a project to work in, a model server, and the real
/// `bazilion`. The service that its commands start is stopped with this object.
class Workstation {
public:
    explicit Workstation(const std::filesystem::path& homeName = "home");
    ~Workstation();

    /// `bazilion` in the project's folder.
    Launch launch(Words arguments, std::string input = {}) const;
    Finished run(Words arguments, std::string input = {}) const;
    /// With `--json`. Throws unless it exits with 0.
    Json json(Words arguments, std::string input = {}) const;
    /// Makes the Agent "coder" of the Team "demo", with the model "fake:m".
    void setUp() const;
    /// Hands the tests' own Docker engine and image to a service that starts after this.
    void useTestEngine();
    Finished chat(std::string message) const;
    /// The transcript of the active conversation of "coder".
    std::filesystem::path transcript() const;
    /// Waits until a list has that many items, and returns them.
    Json awaitItems(const Words& arguments, std::size_t count) const;

    ScriptedModel model;
    Scratch scratch;
    std::filesystem::path home;
    std::filesystem::path project;
    QProcessEnvironment environment;
};

/// Whether `installer/bootstrap` has started a Docker engine for the tests.
bool hasTestEngine();
bool hasBubblewrap();

/// A program of tests/peers, such as "node". It may be missing.
std::filesystem::path peerProgram(std::string_view name);

/// Pi in the workstation's project, offline, with the workstation's model server as its provider "fake".
Launch launchPi(const Workstation& station, const Words& arguments);

} // namespace bazilion::testing
