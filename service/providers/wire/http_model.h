#pragma once

#include "service/providers/wire/dialect.h"

namespace bazilion {

/// A model behind any of the wire APIs, which all stream server-sent events.
class HttpModel : public Model {
public:
    HttpModel(Endpoint endpoint, const ModelInfo& model, HttpClient& http, const Clock& clock);

    std::expected<void, ModelFailure> stream(const ModelRequest& request, Message& reply,
                                             const std::function<void()>& grew, std::stop_token stop) override;

private:
    std::expected<void, ModelFailure> exchange(const ModelRequest& asked, Message& reply,
                                               const std::function<void()>& grew, std::stop_token stop);

    Endpoint m_endpoint;
    const Dialect& m_dialect;
    std::unique_ptr<RequestWriter> m_writer;
    HttpClient& m_http;
    const Clock& m_clock;
    bool m_wasReached = false;
};

} // namespace bazilion
