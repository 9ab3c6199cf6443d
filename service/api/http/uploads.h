#pragma once

#include "service/domain/inputs/staging.h"

#include <map>
#include <mutex>

namespace bazilion::rest {

/// Files that were sent ahead of their message, one to a request. Thread-safe.
class Uploads {
public:
    /// The file lasts for as long as anybody holds this.
    using File = std::shared_ptr<const staging::Place>;

    /// Decodes a client's Base64 into a new file. `name` is for errors.
    static Result<File> save(const Home& home, std::string_view name, const std::string& base64);

    /// Returns its id. Those that have waited an hour make room.
    Result<std::string> add(File file, Timestamp now);
    Result<File> find(const std::string& id) const;
    void remove(const std::string& id);

private:
    struct Waiting {
        File file;
        Timestamp since;
    };

    mutable std::mutex m_mutex;
    std::map<std::string, Waiting> m_waiting;
};

} // namespace bazilion::rest
