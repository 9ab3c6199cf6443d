#include "service/platform/reader_program.h"

#include "service/platform/process.h"

#include <sys/mman.h>

namespace bazilion {

Result<std::optional<std::string>> runReader(std::vector<std::string> arguments, std::string_view document,
                                             std::size_t maxBytes, std::stop_token stop) {
    const FileDescriptor input(::memfd_create("document", MFD_CLOEXEC));
    if (!input || !writeAll(input.get(), document)) {
        return fileFailure("hold", "the document");
    }
    auto process = TRY(Process::start({.arguments = std::move(arguments), .descriptors = {input.get()}}));
    KeptOutput output(maxBytes);
    const auto exit = process.wait(output, deadlineAfter(readerTimeLimit), std::move(stop));
    return exit.result == WaitResult::Ready && exit.code == 0 ? std::optional(std::move(output.text)) : std::nullopt;
}

} // namespace bazilion
