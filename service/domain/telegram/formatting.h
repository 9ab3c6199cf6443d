#pragma once

#include "service/domain/telegram/styled_text.h"

#include <span>

namespace bazilion::telegram {

enum class Markup { None, Bold, Code, Markdown };

struct Passage {
    std::string text;
    Markup markup = Markup::None;
};

/// The passages, each on lines of its own, as messages that Telegram takes. It is pure, and takes any bytes. HTML in
/// the Markdown stays text.
std::vector<TextPiece> formatted(std::span<const Passage> passages);

} // namespace bazilion::telegram
