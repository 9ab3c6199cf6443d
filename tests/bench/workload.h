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

struct Figure {
    std::string_view title;
    std::optional<double> limit;
};

/// Figures that are no times beside a baseline, such as sizes.
struct Gauge {
    std::string name;
    std::vector<Figure> figures;
    /// One run: a value for each figure. It throws when the program is not in the state to be measured.
    std::function<std::vector<double>(Workstation&)> measure;
    std::string lacks;
    /// For one whose runs are long.
    int mostRuns = std::numeric_limits<int>::max();
};

std::vector<Workload> workloadsBesidePi();
std::vector<Workload> sandboxWorkloads();
std::vector<Workload> mailWorkloads();
std::vector<Workload> memoryWorkloads();
std::vector<Workload> checkpointWorkloads();
std::vector<Workload> desktopWorkloads();
std::vector<Workload> tenfoldWorkloads();
std::vector<Gauge> desktopGauges();
std::vector<Gauge> restGauges(std::chrono::seconds watched);
std::vector<Gauge> crowdGauges();

/// The table that `bazilion-graph-bench` prints on an X server of its own.
std::string graphTimes();

Measurement piReadStep();

/// Messages of about 200 characters, from the user and the model in turn. With `compactedEvery`, a summary follows
/// each time that there are that many more.
std::string longTranscript(const Workstation& station, int messages, int compactedEvery = 0);

/// Adds Agents, in Teams of fifty, until the home has that many. Returns all their ids.
Words populate(Workstation& station, std::size_t agents);

/// A figure of `/proc/PID/status` that is in KiB, such as "VmRSS".
double statusMiB(std::int64_t pid, std::string_view field);

double median(std::vector<double> values);

void ensureDone(bool holds, std::string_view what);

/// From the start of the program to its exit, which must be with 0 and after printing `reply`.
Elapsed timeToReply(const Launch& launch, std::string_view reply);

} // namespace bazilion::testing
