#include "app/cli/views/spend.h"

namespace bazilion::cli {

std::string grouped(std::int64_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

std::string dollars(double amount) {
    return fmt::format("${:.{}f}", amount, amount > 0 && amount < 0.01 ? 4 : 2);
}

std::string describeMeter(const ContextMeter& meter) {
    const auto window = meter.contextWindow ? fmt::format(" of {} ({}%)", grouped(*meter.contextWindow),
                                                          meter.contextTokens * 100 / *meter.contextWindow)
                                            : "";
    return fmt::format("The context holds about {} tokens{}. The conversation has used {} tokens{}.",
                       grouped(meter.contextTokens), window, grouped(meter.tokens),
                       meter.usd ? ", for " + dollars(*meter.usd) : "");
}

} // namespace bazilion::cli
