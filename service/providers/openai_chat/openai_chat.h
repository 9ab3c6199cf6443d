#pragma once

#include "service/providers/wire/dialect.h"

// OpenAI's Chat Completions API, which most servers imitate.
namespace bazilion::openai_chat {

std::unique_ptr<RequestWriter> makeWriter(const Endpoint& endpoint, ReplySource source, ModelInfo model);
std::unique_ptr<ReplyReader> makeReader(Message& reply);

} // namespace bazilion::openai_chat
