#pragma once

#include "app/cli/terminal/console.h"
#include "core/protocol/profiles.h"

namespace bazilion::cli {

/// Each file that is there, under its name.
inline void printPersona(const std::optional<Persona>& persona) {
    forEachField<Persona>([&](const auto& each) {
        if (const auto text = persona ? (*persona).*each.member : std::nullopt; text && !text->empty()) {
            out().line().line(each.description, Style::Bold).indented("  ", *text);
        }
    });
}

} // namespace bazilion::cli
