#include "core/protocol/doctor.h"

#include "app/cli/commands/commands.h"

namespace bazilion::cli {
namespace {

void printChecks(const DoctorReport& report, CheckGroup group) {
    constexpr std::array styles{Style::Good, Style::Warning, Style::Bad};
    for (const auto& check : report.checks) {
        if (check.group == group) {
            out().write(fmt::format("  {:9}", nameOf(check.status)), styles.at(static_cast<std::size_t>(check.status)));
            out().line(check.summary).indented(std::string(11, ' '), check.remedy.value_or(""));
        }
    }
}

void printReport(const DoctorReport& report) {
    out().line(report.ok ? "General health: good" : "General health: a check failed", Style::Bold);
    printChecks(report, CheckGroup::General);
    out().line().line(fmt::format("Protected work ({}): {}", nameOf(report.sandbox),
                                  report.protectedWorkReady ? "ready" : "not ready"),
                      Style::Bold);
    printChecks(report, CheckGroup::Protected);
    if (const auto& trial = report.run) {
        out().line().line(trial->exitCode ? fmt::format("The command ended with exit code {}", *trial->exitCode)
                                          : "The command ran out of time",
                          trial->exitCode == 0 ? Style::Good : Style::Bad);
        out().indented("  ", trial->output);
    }
}

Result<Exit> runDoctor(Session& session, const DoctorParams& params) {
    const auto report = TRY(session.call(rpc::doctor, params));
    session.report(report, printReport);
    const bool trialPassed = !params.run || (report.run && report.run->exitCode == 0);
    return report.ok && trialPassed ? Exit::Done : Exit::Failed;
}

} // namespace

Command doctorCommand() {
    return command("doctor", "Checks general health, and whether the sandbox is ready for protected work", runDoctor)
        .withoutChoice("sandbox", "off");
}

} // namespace bazilion::cli
