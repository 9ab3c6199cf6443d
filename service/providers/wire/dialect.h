#pragma once

#include "service/providers/wire/reply_reader.h"
#include "service/providers/wire/request_writer.h"

namespace bazilion {

/// All that sets one wire API apart from the others.
struct Dialect {
    /// The API's name in Pi's transcripts.
    std::string_view transcriptName;

    /// What people paste after the base address, longest first.
    std::vector<std::string_view> suffixes;
    /// What a base address with no path gets.
    std::string_view defaultPath;

    std::vector<std::string> (*headers)(const std::string& key);
    std::string (*streamPath)(const std::string& model);
    std::unique_ptr<RequestWriter> (*writer)(const Endpoint& endpoint, ReplySource source, ModelInfo model);
    std::unique_ptr<ReplyReader> (*reader)(Message& reply);

    std::string_view modelsPath;
    /// Nothing when the body is no list of models.
    std::optional<std::vector<ModelInfo>> (*models)(const Json& body);
};

const Dialect& dialectOf(WireApi api);

namespace anthropic {
const Dialect& dialect();
}
namespace google {
const Dialect& dialect();
}
namespace openai_chat {
const Dialect& dialect();
}
namespace openai_responses {
const Dialect& dialect();
}

template <class Writer>
std::unique_ptr<RequestWriter> makeWriterOf(const Endpoint& /*endpoint*/, ReplySource source, ModelInfo model) {
    return std::make_unique<Writer>(std::move(source), std::move(model));
}

template <class Reader>
std::unique_ptr<ReplyReader> makeReaderOf(Message& reply) {
    return std::make_unique<Reader>(reply);
}

/// A count from a list of models, where 0 and absence both mean that it is not known.
inline std::optional<std::int64_t> countAt(const Json& object, std::string_view name) {
    return integerAt(object, name) > 0 ? std::optional(integerAt(object, name)) : std::nullopt;
}

} // namespace bazilion
