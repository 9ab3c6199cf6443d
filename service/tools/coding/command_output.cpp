#include "service/tools/coding/command_output.h"

#include "core/base/ids.h"
#include "core/text/utf8.h"
#include "service/platform/workspace_files.h"

#include <fcntl.h>

namespace bazilion::coding {
namespace {

constexpr std::size_t maxSavedBytes = 16 * 1024 * 1024;
constexpr std::size_t keptOutputFiles = 10;
constexpr std::size_t liveBytes = 8 * 1024;

/// The last lines that fit the limits. Only a line that is too long by itself is split.
std::string_view lastLines(std::string_view text) {
    auto end = utf8Suffix(text, maxOutputBytes);
    if (const auto lineEnd = end.find('\n'); end.size() < text.size() && lineEnd < end.size() - 1) {
        end.remove_prefix(lineEnd + 1);
    }
    std::size_t lines = 1;
    for (auto index = end.size(); index > 1; --index) {
        if (end[index - 2] == '\n' && ++lines > maxOutputLines) {
            return end.substr(index - 1);
        }
    }
    return end;
}

} // namespace

CommandOutput::CommandOutput(const Redactor& redactor, std::function<void(std::string)> show,
                             std::optional<Path> folder)
    : m_redactor(redactor), m_show(std::move(show)), m_folder(std::move(folder)) {}

bool CommandOutput::take(std::string_view bytes) {
    m_unredacted += bytes;
    keep(m_redactor.takeSafePart(m_unredacted));
    if (m_show) {
        m_flushDue = std::min(m_flushDue, deadlineAfter(Milliseconds(100)));
    }
    return true;
}

void CommandOutput::flush() {
    m_flushDue = Deadline::max();
    m_show(toValidText(utf8Suffix(m_tail, liveBytes)));
}

std::string CommandOutput::finish() {
    keep(m_redactor.apply(std::exchange(m_unredacted, {})));
    auto text = toValidText(m_tail);
    const auto shown = lastLines(text);
    if (shown.size() == text.size() && m_tail.size() == m_totalBytes) {
        return text;
    }
    startFile();
    const auto rest = m_savedBytes == 0
                          ? "To see the rest, send the output to a file and read that in parts."
                          : fmt::format("{} in {}", m_savedBytes == m_totalBytes ? "All of it is" : "Its start is",
                                        m_filePath.string());
    return fmt::format("[Output cut: this is the end of {} bytes. {}]\n{}", m_totalBytes, rest, shown);
}

void CommandOutput::keep(std::string_view text) {
    save(text);
    m_tail += text;
    m_totalBytes += text.size();
    if (m_tail.size() > 4 * maxOutputBytes) {
        startFile();
        m_tail.erase(0, m_tail.size() - 2 * maxOutputBytes);
    }
}

/// Runs before the tail is first cut, so the tail is all of the output so far.
void CommandOutput::startFile() {
    const auto folder = std::exchange(m_folder, std::nullopt);
    if (!folder || !makeFolder(*folder)) {
        return;
    }
    const auto older = namesIn(*folder).value_or(std::vector<std::string>());
    for (std::size_t index = 0; index + keptOutputFiles <= older.size(); ++index) {
        removeTree(*folder / older[index]);
    }
    m_filePath = *folder / fmt::format("{}-{}.txt", systemNow().time_since_epoch().count(), newUuid().substr(0, 4));
    m_file.reset(::open(m_filePath.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, privateFileMode));
    save(m_tail);
}

void CommandOutput::save(std::string_view text) {
    if (m_file && m_savedBytes + text.size() <= maxSavedBytes && writeAll(m_file.get(), text)) {
        m_savedBytes += text.size();
    } else {
        m_file.reset();
    }
}

} // namespace bazilion::coding
