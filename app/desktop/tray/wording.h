#pragma once

#include "app/desktop/attention/attention_wording.h"

namespace bazilion {

/// At most `length` characters on one line, with those spelled out that would hide or reorder the others.
QString oneLine(const QString& text, int length = 60);

/// What an Attention item is, for a place that shows nothing else of it. It holds none of the payload.
QString itemTitle(const AttentionItem& item);

} // namespace bazilion
