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
    std::chrono::seconds idleTime{};
    QStringList names;
};

std::vector<Gauge> allGauges(std::chrono::seconds idleTime) {
    std::vector<Gauge> gauges;
    for (const auto& group : {restGauges(idleTime), crowdGauges(), desktopGauges()}) {
        std::ranges::copy(group, std::back_inserter(gauges));
    }
    return gauges;
}

BenchOptions readOptions(const std::vector<Workload>& workloads) {
    QStringList known{"graph"};
    for (const auto& workload : workloads) {
        known << QString::fromStdString(workload.name);
    }
    for (const auto& gauge : allGauges({})) {
        known << QString::fromStdString(gauge.name);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Bazilion and a baseline in turn, against one scripted model server.");
    parser.addHelpOption();
    parser.addOptions({{"runs", "Runs of each, of which the median is shown.", "N", "9"},
                       {"warm-ups", "Runs before those, which do not count.", "N", "1"},
                       {"idle-seconds", "How long the idle service is watched.", "N", "120"}});
    parser.addPositionalArgument("workloads", "Of: " + known.join(", ") + ". By default all.", "[workload...]");
    parser.process(QCoreApplication::arguments());
    BenchOptions options{parser.value("runs").toInt(), parser.value("warm-ups").toInt(),
                         std::chrono::seconds(parser.value("idle-seconds").toInt()), parser.positionalArguments()};
    if (options.runs < 1 || options.warmUps < 0 || options.idleTime.count() < 1 ||
        !std::ranges::all_of(options.names, [&](const QString& name) { return known.contains(name); })) {
        parser.showHelp(2);
    }
    options.names = options.names.isEmpty() ? known : options.names;
    return options;
}

cli::Cell verdictOn(double value, double limit, std::string_view unit) {
    const bool met = value <= limit;
    return {fmt::format("≤ {}{} {}", limit, unit, met ? "met" : "missed"), met ? cli::Style::Good : cli::Style::Bad};
}

std::string withRange(const std::vector<double>& times) {
    const auto [least, most] = std::ranges::minmax(times);
    return fmt::format("{1:.{0}f} ({2:.{0}f}–{3:.{0}f})", median(times) < 10 ? 2 : 0, median(times), least, most);
}

void measure(const Workload& workload, const BenchOptions& options, cli::Table& table) {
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
    table.add({workload.title, withRange(ours), fmt::format("{}: {}", workload.baselineName, withRange(baseline)),
               server.empty() ? "" : fmt::format("{:.2f}", median(server)), fmt::format("{:.3f}×", ratio),
               verdictOn(ratio, workload.target, "×")});
}

void measure(const Gauge& gauge, const BenchOptions& options, cli::Table& table) {
    Workstation station;
    station.setUp();
    std::vector<std::vector<double>> values(gauge.figures.size());
    for (int run = 0; run < std::min(options.runs, gauge.mostRuns); ++run) {
        for (std::size_t index = 0; const double value : gauge.measure(station)) {
            values.at(index++).push_back(value);
        }
    }
    for (std::size_t index = 0; const auto& [title, limit] : gauge.figures) {
        const auto& runs = values[index++];
        table.add({title, withRange(runs), std::to_string(runs.size()),
                   limit ? verdictOn(median(runs), *limit, "") : cli::Cell("")});
    }
}

/// Prints a table of the chosen rows, if there are any. False when one had to be skipped.
template <class Row>
bool report(const std::vector<Row>& rows, const BenchOptions& options, const std::string& heading, cli::Table table) {
    bool any = false;
    bool skipped = false;
    for (const auto& row : rows) {
        if (!options.names.contains(QString::fromStdString(row.name))) {
            continue;
        }
        any = true;
        if (row.lacks.empty()) {
            cli::err().line(fmt::format("Measuring {}…", row.name), cli::Style::Dim);
            measure(row, options, table);
        } else {
            table.add({row.name, fmt::format("skipped: needs {}", row.lacks)});
            skipped = true;
        }
    }
    if (any) {
        cli::out().line(heading);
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
    for (const auto group : {workloadsBesidePi, sandboxWorkloads, mailWorkloads, memoryWorkloads, checkpointWorkloads,
                             tenfoldWorkloads, desktopWorkloads}) {
        std::ranges::move(group(), std::back_inserter(workloads));
    }
    const auto options = readOptions(workloads);
#ifndef NDEBUG
    cli::err().line("This is not a release build, so its times say little.", cli::Style::Warning);
#endif
    const bool timed =
        report(workloads, options, fmt::format("Milliseconds: the median of {} runs, and their range.", options.runs),
               cli::Table({"WORKLOAD", "BAZILION", "BASELINE", "SERVER ALONE", "RATIO", "TARGET"}));
    const bool weighed = report(allGauges(options.idleTime), options, "Other figures: the median, and the range.",
                                cli::Table({"FIGURE", "VALUE", "RUNS", "TARGET"}));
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
