#include "app/cli/terminal/table.h"
#include "core/text/strings.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <csignal>

namespace bazilion::testing {
namespace {

struct BenchOptions {
    int runs = 0;
    int warmUps = 0;
    QStringList names;
};

BenchOptions readOptions(const std::vector<Workload>& workloads, const std::vector<Footprint>& footprints) {
    QStringList known{"graph"};
    for (const auto& workload : workloads) {
        known << QString::fromStdString(workload.name);
    }
    for (const auto& footprint : footprints) {
        known << QString::fromStdString(footprint.name);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Bazilion and a baseline in turn, against one scripted model server.");
    parser.addHelpOption();
    parser.addOptions({{"runs", "Runs of each, of which the median is shown.", "N", "9"},
                       {"warm-ups", "Runs before those, which do not count.", "N", "1"}});
    parser.addPositionalArgument("workloads", "Of: " + known.join(", ") + ". By default all.", "[workload...]");
    parser.process(QCoreApplication::arguments());
    BenchOptions options{parser.value("runs").toInt(), parser.value("warm-ups").toInt(), parser.positionalArguments()};
    if (options.runs < 1 || options.warmUps < 0 ||
        !std::ranges::all_of(options.names, [&](const QString& name) { return known.contains(name); })) {
        parser.showHelp(2);
    }
    options.names = options.names.isEmpty() ? known : options.names;
    return options;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::string withRange(const std::vector<double>& times) {
    const auto [least, most] = std::ranges::minmax(times);
    return fmt::format("{1:.{0}f} ({2:.{0}f}–{3:.{0}f})", median(times) < 10 ? 2 : 0, median(times), least, most);
}

std::vector<cli::Cell> measure(const Workload& workload, const BenchOptions& options) {
    Workstation station;
    station.model.stopRecording();
    station.setUp();
    station.json({"provider", "models-set", "fake", "m", "--context-window", "1000000"});
    const std::array measurements{workload.ours, workload.baseline, workload.serverAlone};
    std::array<std::vector<double>, 3> times;
    for (int run = -options.warmUps; run < options.runs; ++run) {
        for (std::size_t index = 0; index < measurements.size() && measurements[index]; ++index) {
            const auto elapsed = measurements[index](station);
            if (run >= 0) {
                times[index].push_back(elapsed.count());
            }
        }
    }
    const auto& [ours, baseline, server] = times;
    const auto ratio = median(ours) / median(baseline);
    const bool met = ratio <= workload.target;
    return {workload.title,
            withRange(ours),
            fmt::format("{}: {}", workload.baselineName, withRange(baseline)),
            server.empty() ? "" : fmt::format("{:.2f}", median(server)),
            fmt::format("{:.3f}×", ratio),
            {fmt::format("≤ {:.2f}× {}", workload.target, met ? "met" : "missed"),
             met ? cli::Style::Good : cli::Style::Bad}};
}

std::vector<cli::Cell> measure(const Footprint& footprint, const BenchOptions& options) {
    Workstation station;
    station.setUp();
    std::vector<double> sizes;
    std::generate_n(std::back_inserter(sizes), options.runs, [&] { return footprint.measure(station); });
    const bool met = median(sizes) <= footprint.limitMiB;
    return {footprint.title,
            withRange(sizes),
            {fmt::format("≤ {:.0f} {}", footprint.limitMiB, met ? "met" : "missed"),
             met ? cli::Style::Good : cli::Style::Bad}};
}

/// Prints a table of the chosen rows, if there are any. False when one had to be skipped.
template <class Row>
bool report(const std::vector<Row>& rows, const BenchOptions& options, std::string_view unit, cli::Table table) {
    bool any = false;
    bool skipped = false;
    for (const auto& row : rows) {
        if (!options.names.contains(QString::fromStdString(row.name))) {
            continue;
        }
        any = true;
        if (row.lacks.empty()) {
            cli::err().line(fmt::format("Measuring {}…", row.name), cli::Style::Dim);
            table.add(measure(row, options));
        } else {
            table.add({row.title, fmt::format("skipped: needs {}", row.lacks)});
            skipped = true;
        }
    }
    if (any) {
        cli::out().line(fmt::format("{}: the median of {} runs, and their range.", unit, options.runs));
        table.print();
    }
    return !skipped;
}

/// False when it had to be skipped.
bool reportGraph(const BenchOptions& options) {
    if (!options.names.contains("graph")) {
        return true;
    }
    const auto lacks = Stage::lacks();
    cli::out().line(lacks.empty() ? std::string(trimmed(graphTimes())) : "The graph is skipped: it needs " + lacks);
    return lacks.empty();
}

int runBench() {
    std::vector<Workload> workloads;
    for (const auto group :
         {workloadsBesidePi, sandboxWorkloads, mailWorkloads, memoryWorkloads, checkpointWorkloads, desktopWorkloads}) {
        std::ranges::move(group(), std::back_inserter(workloads));
    }
    const auto footprints = desktopFootprints();
    const auto options = readOptions(workloads, footprints);
#ifndef NDEBUG
    cli::err().line("This is not a release build, so its times say little.", cli::Style::Warning);
#endif
    const bool timed = report(workloads, options, "Milliseconds",
                              cli::Table({"WORKLOAD", "BAZILION", "BASELINE", "SERVER ALONE", "RATIO", "TARGET"}));
    const bool weighed = report(footprints, options, "MiB of PSS", cli::Table({"STATE", "BAZILION", "TARGET"}));
    const bool dragged = reportGraph(options);
    if (!timed || !weighed || !dragged) {
        return maySkip() ? 77 : 1;
    }
    return 0;
}

} // namespace
} // namespace bazilion::testing

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::signal(SIGPIPE, SIG_IGN);
    try {
        return bazilion::testing::runBench();
    } catch (const std::exception& error) {
        bazilion::cli::err().line(error.what(), bazilion::cli::Style::Bad);
        return 1;
    }
}
