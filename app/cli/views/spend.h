#pragma once

#include "core/protocol/conversations.h"
#include "core/protocol/usage.h"

namespace bazilion::cli {

/// `1,234,567`
std::string grouped(std::int64_t number);

/// `$1.23`, with more digits for less than a cent.
std::string dollars(double amount);

std::string describeMeter(const ContextMeter& meter);

} // namespace bazilion::cli
