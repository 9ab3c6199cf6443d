#include "app/cli/views/excerpts.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"

namespace bazilion::cli {
namespace {

constexpr std::size_t maxDiffLines = 20;
constexpr std::size_t maxOutputLines = 6;
constexpr std::size_t maxExcerptLineBytes = 300;

bool printExcerptLine(std::string_view line, Style style, Stream& stream) {
    const auto start = utf8Prefix(line, maxExcerptLineBytes);
    const bool whole = start.size() == line.size();
    stream.indented("    ", whole ? std::string(start) : fmt::format("{}…", start), style);
    return whole;
}

bool printExcerpt(std::string_view text, std::size_t maxLines, bool isDiff, Stream& stream) {
    const auto lines = splitLines(text);
    bool whole = true;
    for (const auto line : lines | std::views::take(maxLines)) {
        const auto unlessAdded = isDiff && line.starts_with('-') ? Style::Bad : Style::Dim;
        whole = printExcerptLine(line, isDiff && line.starts_with('+') ? Style::Good : unlessAdded, stream) && whole;
    }
    if (lines.size() > maxLines) {
        printExcerptLine(fmt::format("… {} more", lines.size() - maxLines), Style::Dim, stream);
    }
    return whole && lines.size() <= maxLines;
}

} // namespace

void printTextStart(std::string_view text, Stream& stream) {
    printExcerpt(text, maxOutputLines, false, stream);
}

void printTextEnd(std::string_view text, Stream& stream) {
    const auto lines = splitLines(text);
    const auto hidden = lines.size() - std::min(lines.size(), maxOutputLines);
    if (hidden > 0) {
        printExcerptLine("…", Style::Dim, stream);
    }
    for (const auto line : lines | std::views::drop(hidden)) {
        printExcerptLine(line, Style::Dim, stream);
    }
}

bool printDiffStart(std::string_view diff, Stream& stream) {
    return printExcerpt(diff, maxDiffLines, true, stream);
}

} // namespace bazilion::cli
