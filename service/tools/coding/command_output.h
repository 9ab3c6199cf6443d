#pragma once

#include "service/tools/tool.h"

namespace bazilion::coding {

/// Takes any amount of a command's output in flat memory: it keeps the end, shows that live ten times a second, and
/// saves the first 16 MiB to a file once there is more than a result can hold. All three are redacted.
class CommandOutput : public OutputSink {
public:
    CommandOutput(const Redactor& redactor, std::function<void(std::string)> show, std::optional<Path> folder);

    bool take(std::string_view bytes) override;
    Deadline flushDue() const override { return m_flushDue; }
    void flush() override;

    /// The end of the output as valid text within the limits, under a note if that is not all of it.
    std::string finish();
    /// Empty if nothing was saved.
    Path file() const { return m_savedBytes > 0 ? m_filePath : Path(); }

private:
    void keep(std::string_view text);
    void startFile();
    void save(std::string_view text);

    const Redactor& m_redactor;
    std::function<void(std::string)> m_show;
    std::optional<Path> m_folder;
    std::string m_unredacted;
    std::string m_tail;
    std::size_t m_totalBytes = 0;
    Deadline m_flushDue = Deadline::max();
    Path m_filePath;
    FileDescriptor m_file;
    std::size_t m_savedBytes = 0;
};

} // namespace bazilion::coding
