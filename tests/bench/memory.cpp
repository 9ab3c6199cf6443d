#include "core/protocol/memory.h"

#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

#include <random>

namespace bazilion::testing {
namespace {

constexpr int wordsInLanguage = 20000;
constexpr int wordsInNote = 100;
constexpr int queriesInRun = 100;

/// Words that come as often as those of a language do, by Zipf's law.
class MadeUpLanguage {
public:
    explicit MadeUpLanguage(unsigned seed)
        : m_random(seed), m_ranks(wordsInLanguage, 0.5, wordsInLanguage + 0.5, [](double rank) { return 1 / rank; }) {}

    std::string words(int count) {
        std::string text;
        for (int word = 0; word < count; ++word) {
            text += fmt::format("w{} ", m_ranks(m_random));
        }
        return text;
    }

private:
    std::mt19937 m_random;
    std::discrete_distribution<int> m_ranks;
};

/// One search, as the mean of queries of one to four words of that language.
Measurement searchAmong(int notes) {
    return [notes](Workstation& station) {
        Caller call(station);
        const auto team = fmt::format("notes-{}", notes);
        if (!call.await(rpc::teamGet, {team})) {
            const std::filesystem::path root = call(rpc::teamAdd, {.slug = team}).root;
            MadeUpLanguage language(1);
            for (int note = 0; note < notes; ++note) {
                putFile(root / fmt::format("memory/{}.md", note),
                        language.words(wordsInNote) + (note == 0 ? "needle" : ""));
            }
        }
        const auto needles = call(rpc::memorySearch, {team, "needle"}).items;
        ensureDone(needles.size() == 1 && needles[0].key == "0.md", "the oldest note is not found");
        MadeUpLanguage language(2);
        std::size_t hits = 0;
        const auto start = BenchClock::now();
        for (int query = 0; query < queriesInRun; ++query) {
            hits += call(rpc::memorySearch, {team, language.words(1 + (query % 4))}).items.size();
        }
        const Elapsed elapsed = BenchClock::now() - start;
        ensureDone(hits > std::size_t{5} * queriesInRun, "the searches found too little");
        return elapsed / queriesInRun;
    };
}

} // namespace

std::vector<Workload> memoryWorkloads() {
    return {{"memory", "A search of 10,000 notes", 2, searchAmong(10000), "1,000 notes", searchAmong(1000)}};
}

} // namespace bazilion::testing
