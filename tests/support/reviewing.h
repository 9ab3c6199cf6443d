#pragma once

#include "core/text/strings.h"
#include "tests/support/scripted_model.h"

namespace bazilion::testing {

/// The entries that a review's request shows, or none for any other request.
inline std::vector<Json> reviewedEntriesIn(const Json& request) {
    std::vector<Json> entries;
    if (stringAt(request.at("messages").at(0), "content").starts_with("You review")) {
        for (const auto line : splitLines(stringAt(request.at("messages").at(1), "content"))) {
            entries.push_back(Json::parse(line));
        }
    }
    return entries;
}

/// Has every review propose these lessons, each a scope and a text, citing its first entry. Other turns answer "ok".
inline void proposeInReviews(ScriptedModel& model, std::vector<std::pair<std::string, std::string>> lessons) {
    model.otherwise([lessons = std::move(lessons)](const std::string& body) {
        const auto request = Json::parse(body);
        const auto entries = reviewedEntriesIn(request);
        if (entries.empty() || request.at("messages").size() > 2 || lessons.empty()) {
            return Script::answer("ok");
        }
        Script script;
        for (const auto& [scope, text] : lessons) {
            script.call("propose_lesson",
                        {{"scope", scope}, {"text", text}, {"evidenceEntryIds", {entries.front().at("entryId")}}});
        }
        return Script(script.finish());
    });
}

} // namespace bazilion::testing
