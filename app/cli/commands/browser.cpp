#include "core/protocol/browser.h"

#include "app/cli/commands/commands.h"

namespace bazilion::cli {
namespace {

void printBrowserReport(const BrowserReport& report) {
    out().line(fmt::format("The browser works: Chromium {}, driven by Node {}.", report.chromium, report.node));
    if (!report.enabled) {
        out().line("Agents get it after: bazilion config set BROWSER_ENABLED on");
    }
}

} // namespace

Command browserCommands() {
    return {.name = "browser",
            .summary = "Checks the Agents' browser",
            .commands = {
                calling("test", rpc::browserTest, printBrowserReport),
                calling("reset", rpc::browserReset, "The browser of {} starts afresh.")
                    .positional({"agent"})
                    .asking("Sign {} out of every site?"),
            }};
}

} // namespace bazilion::cli
