#include "core/commands/classifier.h"
#include "core/cron/cron.h"
#include "core/text/strings.h"
#include "service/domain/telegram/formatting.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/scripted_telegram.h"

namespace bazilion::fuzz {

void cron(std::string_view bytes) {
    static const QTimeZone zone("Europe/Berlin");
    static const auto start = parseIsoTime("2027-03-28T00:30:00Z").value_or(Timestamp());
    if (const auto parsed = Cron::parse(bytes)) {
        const auto first = parsed->next(start, zone);
        require(first > start, "an accepted expression never fires");
        require(parsed->next(first.value_or(start), zone) > first, "an expression fires twice at one time");
    }
}

void classifier(std::string_view bytes) {
    const auto classify = [](std::string_view script) { return commands::classify(script, "/work", "/home/ada"); };
    if (const auto finding = classify(bytes)) {
        require(!finding->reason.empty(), "a finding has no reason");
    }
    require(classify("sudo rm -rf /\n" + std::string(bytes)).has_value(), "what follows a dangerous command hides it");
}

void markdown(std::string_view bytes) {
    using telegram::Markup;
    // Repeated, so that a short input is also cut into several messages.
    std::string repeated;
    for (std::size_t count = bytes.size() % 8 == 0 ? 40 : 1; count > 0; --count) {
        repeated += bytes;
    }
    const std::array passages{telegram::Passage{repeated, Markup::Markdown},
                              telegram::Passage{std::string(bytes), Markup::Code}};
    for (const auto& [html, plain] : telegram::formatted(passages)) {
        const auto shown = testing::shownByTelegram(html);
        require(shown && !trimmed(*shown).empty(), "Telegram would refuse the markup");
        require(std::max(testing::utf16Length(html), testing::utf16Length(plain)) <= telegram::maxPieceUnits,
                "a message is too long");
    }
}

} // namespace bazilion::fuzz
