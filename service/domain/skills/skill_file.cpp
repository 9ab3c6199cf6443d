#include "service/domain/skills/skill_file.h"

#include "core/text/strings.h"
#include "service/domain/skills/hidden_characters.h"

#include <QString>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <span>

namespace bazilion::skill_file {
namespace {

constexpr std::size_t maxFrontMatterBytes = 64 * 1024;
constexpr qsizetype maxDescriptionLength = 1024;

using FrontMatterLines = std::span<const std::string_view>;

Skill brokenSkill(std::int64_t line, std::string error) {
    return {.error = std::move(error), .line = line};
}

/// People write values as plain text, in which YAML would stop at ": " or " #".
enum class Quoting { PlainDescription, EveryValue };

bool needsQuotes(std::string_view key, std::string_view value, Quoting quoting) {
    if (value.empty() || value.starts_with('|') || value.starts_with('>')) {
        return false;
    }
    const bool opensQuote = value.starts_with('"') || value.starts_with('\'');
    if (quoting == Quoting::PlainDescription) {
        return asciiLower(trimmed(key)) == "description" && !opensQuote;
    }
    return !opensQuote || (value.back() != value.front() && std::ranges::count(value, value.front()) > 1);
}

/// Every line keeps its number.
std::string withQuotedValues(FrontMatterLines lines, Quoting quoting) {
    const auto startsEntry = [](std::string_view line) { return !std::string_view(" \t\n").contains(line.front()); };
    std::string yaml;
    for (auto line = lines.begin(); line != lines.end();) {
        const auto next = std::find_if(line + 1, lines.end(), startsEntry);
        const std::string_view entry(line->begin(), (next - 1)->end());
        const auto colon = line->starts_with('#') ? std::string_view::npos : line->find(':');
        const auto value = trimmed(entry.substr(colon + 1));
        if (colon != std::string_view::npos && !trimmed(line->substr(colon + 1)).empty() &&
            needsQuotes(entry.substr(0, colon), value, quoting)) {
            yaml += fmt::format("{}: '{}'{}", entry.substr(0, colon), replaceAll(value, "'", "''"),
                                entry.substr(entry.find_last_not_of(" \t\n") + 1));
        } else {
            yaml += entry;
        }
        line = next;
    }
    return yaml;
}

/// `firstLine` is the number of the first of `lines` in the file.
Skill readFrontMatter(FrontMatterLines lines, std::int64_t firstLine, Quoting quoting) {
    Skill skill;
    try {
        const auto root = YAML::Load(withQuotedValues(lines, quoting));
        for (auto entry = root.begin(); root.IsMap() && entry != root.end(); ++entry) {
            const auto key = asciiLower(entry->first.Scalar());
            if (key != "name" && key != "description") {
                continue;
            }
            if (!entry->second.IsScalar() && !entry->second.IsNull()) {
                return brokenSkill(firstLine + entry->first.Mark().line,
                                   fmt::format("Its {} is not text. Put it in quotes.", key));
            }
            (key == "name" ? skill.name : skill.description) = entry->second.Scalar();
        }
    } catch (const YAML::Exception& error) {
        const auto line =
            std::clamp<std::int64_t>(error.mark.line, 0, std::max<std::int64_t>(std::ssize(lines) - 1, 0));
        return brokenSkill(firstLine + line,
                           fmt::format("Its front matter is not YAML ({}). Mend that line.", headline(error.msg, 200)));
    }
    return skill;
}

} // namespace

bool isNamed(std::string_view fileName) {
    return asciiLower(fileName) == "skill.md";
}

Skill parse(std::string_view text) {
    const auto lines = splitLines(text);
    const auto isFence = [](std::string_view line) { return line.starts_with("---") && trimmed(line) == "---"; };
    const auto opening = std::ranges::find_if(lines, [](std::string_view line) { return !trimmed(line).empty(); });
    const std::int64_t openingLine = opening == lines.end() ? 1 : opening - lines.begin() + 1;
    if (opening == lines.end() || trimmed(*opening) != "---") {
        return brokenSkill(openingLine, "It has no front matter. Start it with ---, name: …, description: … and ---, "
                                        "each on a line of its own.");
    }
    const auto closing = std::find_if(opening + 1, lines.end(), isFence);
    if (closing == lines.end()) {
        return brokenSkill(openingLine, "Its front matter never ends. Add a line of --- after it.");
    }
    if (std::cmp_greater(closing->data() - text.data(), maxFrontMatterBytes)) {
        return brokenSkill(openingLine, "Its front matter is over 64 KiB. Move the details into the body.");
    }
    const FrontMatterLines frontMatter(opening + 1, closing);
    auto skill = readFrontMatter(frontMatter, openingLine + 1, Quoting::PlainDescription);
    if (skill.error) {
        skill = readFrontMatter(frontMatter, openingLine + 1, Quoting::EveryValue);
    }
    if (skill.error) {
        return skill;
    }
    const auto description = QString::fromStdString(hidden_characters::removedFrom(skill.description)).simplified();
    if (description.isEmpty()) {
        return brokenSkill(openingLine, "It has no description. Add one that says what it does and when to use it.");
    }
    auto characters = description.toStdU32String();
    if (std::ssize(characters) > maxDescriptionLength) {
        characters.resize(maxDescriptionLength);
        skill.warnings.push_back(fmt::format("Its description is cut at {} characters.", maxDescriptionLength));
    }
    skill.description = QString::fromStdU32String(characters).toStdString();
    skill.body = trimmed(std::string_view(closing->data() + closing->size(), text.data() + text.size()));
    return skill;
}

} // namespace bazilion::skill_file
