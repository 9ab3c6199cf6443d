#pragma once

#include "service/platform/process.h"
#include "service/sandbox/docker/engine.h"
#include "service/sandbox/plan.h"

namespace bazilion::docker {

/// Marks containers as those of one home, and of one run of its service.
struct Labels {
    static constexpr std::string_view homeKey = "bazilion.home";
    static constexpr std::string_view runKey = "bazilion.run";

    std::string home;
    std::string run;
};

/// A started container that waits for the one command that it will serve. It is removed with this object, and ends
/// by itself if the service dies.
class Container {
public:
    static Result<std::unique_ptr<Container>> start(const Engine& engine, SandboxPlan plan, const Labels& labels);
    ~Container();

    const SandboxPlan& plan() const { return m_plan; }
    /// It has ended without a command, as when the engine was restarted.
    bool hasEnded() const;

    /// `line` comes from `commandLineFor`.
    Result<CommandExit> run(const std::string& line, OutputSink& output, Deadline deadline, std::stop_token stop);

private:
    Container(Engine engine, SandboxPlan plan);

    Engine m_engine;
    SandboxPlan m_plan;
    std::string m_name;
    FileDescriptor m_stream;
    bool m_removesItself = false;
};

/// Removes the containers that an earlier service of this home left, and no others.
Status removeLeftovers(const Engine& engine, const Labels& labels, std::stop_token stop);

} // namespace bazilion::docker
