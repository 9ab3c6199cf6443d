#include "app/cli/commands/commands.h"
#include "app/cli/framework/parser.h"

#include <QCoreApplication>

#include <clocale>

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    // Qt would take options of its own out of a message.
    int programNameOnly = 1;
    const QCoreApplication application(programNameOnly, argv);
    // All text is UTF-8, also under LC_ALL=C. Line editing and column widths go by this.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return static_cast<int>(bazilion::cli::runCommandLine(bazilion::cli::commandTree(), words));
}
