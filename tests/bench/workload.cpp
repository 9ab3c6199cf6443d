#include "tests/bench/workload.h"

#include "core/text/strings.h"

namespace bazilion::testing {

double statusMiB(std::int64_t pid, std::string_view field) {
    const auto status = fileBytes(fmt::format("/proc/{}/status", pid));
    return std::stod(status.substr(status.find(field) + field.size() + 1)) / 1024;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void ensureDone(bool holds, std::string_view what) {
    if (!holds) {
        throw std::runtime_error(fmt::format("The run did not do its work: {}", what));
    }
}

Elapsed timeToReply(const Launch& launch, std::string_view reply) {
    const auto start = BenchClock::now();
    const auto finished = Process(launch).finish();
    const Elapsed elapsed = BenchClock::now() - start;
    ensureDone(
        finished.code == 0 && trimmed(finished.out) == trimmed(reply),
        fmt::format("{} printed \"{}\", {}", launch.program.string(), headline(finished.out, 200), finished.verdict()));
    return elapsed;
}

} // namespace bazilion::testing
