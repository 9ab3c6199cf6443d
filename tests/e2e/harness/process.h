#pragma once

#include "core/base/json.h"
#include "core/base/time.h"

#include <QProcess>

#include <filesystem>

namespace bazilion::testing {

using Words = std::vector<std::string>;

struct Finished {
    /// -1 after a signal.
    int code = 0;
    std::string out;
    std::string err;

    /// Standard output, which must be one JSON value.
    Json json() const;
    std::vector<Json> jsonLines() const;
    /// `exit 2: ` and then standard error.
    std::string verdict() const;
};

struct Launch {
    std::filesystem::path program;
    Words arguments;
    QProcessEnvironment environment;
    std::filesystem::path directory;
    std::string input;

    void startIn(QProcess& process) const;
};

/// A program on pipes, which ends with this object. Its functions throw when they wait in vain.
class Process {
public:
    explicit Process(const Launch& launch);
    ~Process();

    /// Waits for `text` on either stream, and returns what follows it on its line.
    std::string await(std::string_view text);
    void signal(int number);
    Finished finish();

private:
    void collect();

    QProcess m_process;
    Finished m_result;
};

} // namespace bazilion::testing
