#include "tests/support/model_hub.h"

#include "core/schema/codec.h"
#include "tests/support/loopback_server.h"

#include <QCryptographicHash>

namespace bazilion::testing {

ModelHub::ModelHub(std::map<std::string, std::string> files)
    : m_files(std::move(files)), m_server(std::make_unique<LoopbackServer>()) {
    Json tree = Json::array();
    for (const auto& [path, bytes] : m_files) {
        const auto checksum = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex();
        tree.push_back(
            {{"type", "file"}, {"path", path}, {"size", bytes.size()}, {"lfs", {{"oid", checksum.toStdString()}}}});
    }
    m_server->Get("/api/models/maker/tiny-GGUF/tree/main",
                  [tree](const httplib::Request&, httplib::Response& response) {
                      response.set_content(toText(tree), "application/json");
                  });
    m_server->Get("/maker/tiny-GGUF/resolve/main/(.+)",
                  [](const httplib::Request& request, httplib::Response& response) {
                      response.set_redirect("/cdn/" + request.matches[1].str());
                  });
    m_server->Get("/cdn/(.+)", [this](const httplib::Request& request, httplib::Response& response) {
        const std::lock_guard lock(m_mutex);
        m_ranges.push_back(request.get_header_value("Range"));
        const std::string_view bytes = m_files.at(request.matches[1]);
        response.set_content_provider(
            bytes.size(), "application/octet-stream",
            [sent = bytes.substr(0, m_breakAt)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                return offset < sent.size() && sink.write(sent.data() + offset, std::min(length, sent.size() - offset));
            });
    });
    m_server->begin();
}

ModelHub::~ModelHub() = default;

std::string ModelHub::url() const {
    return m_server->url();
}

void ModelHub::breakAt(std::size_t byte) {
    const std::lock_guard lock(m_mutex);
    m_breakAt = byte;
}

void ModelHub::serveInstead(const std::string& path, std::string bytes) {
    const std::lock_guard lock(m_mutex);
    m_files.at(path) = std::move(bytes);
}

std::vector<std::string> ModelHub::ranges() const {
    const std::lock_guard lock(m_mutex);
    return m_ranges;
}

} // namespace bazilion::testing
