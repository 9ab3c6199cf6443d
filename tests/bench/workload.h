#pragma once

#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

using BenchClock = std::chrono::steady_clock;
using Elapsed = std::chrono::duration<double, std::milli>;

/// One run. It throws when the work was not really done.
using Measurement = std::function<Elapsed(Workstation&)>;

struct Workload {
    std::string name;
    std::string_view title;
    /// The highest ratio of our time to the baseline's that meets the target.
    double target;
    Measurement ours;
    std::string_view baselineName;
    Measurement baseline;
    /// The same exchanges with a client that does nothing else: the share of the model server. May be empty.
    Measurement serverAlone;
    /// What this machine lacks to run it. Empty when it can run.
    std::string lacks;
};

/// Memory that has a limit of its own, and no baseline.
struct Footprint {
    std::string name;
    std::string_view title;
    double limitMiB;
    /// One run, in MiB. It throws when the program is not in the state to be measured.
    std::function<double(Workstation&)> measure;
    std::string lacks;
};

std::vector<Workload> workloadsBesidePi();
std::vector<Workload> sandboxWorkloads();
std::vector<Workload> mailWorkloads();
std::vector<Workload> memoryWorkloads();
std::vector<Workload> checkpointWorkloads();
std::vector<Workload> desktopWorkloads();
std::vector<Footprint> desktopFootprints();

/// The table that `bazilion-graph-bench` prints on an X server of its own.
std::string graphTimes();

Measurement piReadStep();

void ensureDone(bool holds, std::string_view what);

/// From the start of the program to its exit, which must be with 0 and after printing `reply`.
Elapsed timeToReply(const Launch& launch, std::string_view reply);

} // namespace bazilion::testing
