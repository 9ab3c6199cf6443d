#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace bazilion::testing {

class LoopbackServer;

/// Hugging Face's two routes, for the one repository "maker/tiny-GGUF". As there, a file redirects to another address.
class ModelHub {
public:
    /// By path in the repository.
    explicit ModelHub(std::map<std::string, std::string> files);
    ~ModelHub();

    /// For `HF_ENDPOINT`.
    std::string url() const;
    /// Sends nothing from that byte of a file on, and closes the connection.
    void breakAt(std::size_t byte);
    /// Sends these bytes for a file, and still lists its true checksum.
    void serveInstead(const std::string& path, std::string bytes);
    /// The `Range` header of each request for a file.
    std::vector<std::string> ranges() const;

private:
    mutable std::mutex m_mutex;
    std::map<std::string, std::string> m_files;
    std::size_t m_breakAt = std::string::npos;
    std::vector<std::string> m_ranges;
    std::unique_ptr<LoopbackServer> m_server;
};

} // namespace bazilion::testing
