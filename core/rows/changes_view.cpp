#include "core/rows/changes_view.h"

#include "core/rows/words.h"

#include <nlohmann/json.hpp>

namespace bazilion {
namespace {

QString commaSeparated(const std::vector<std::string>& names) {
    QStringList shown;
    for (const auto& name : names) {
        shown << toQString(withVisibleControls(name));
    }
    return shown.join(", ");
}

} // namespace

Json ChangesView::cardOf(const Checkpoint& checkpoint) {
    Json card{{"id", checkpoint.id},
              {"title", titleOf(checkpoint).toStdString()},
              {"files", Json::array()},
              {"caveats", Json::array()},
              {"words",
               {{"diff", tr("View diff").toStdString()},
                {"undo", tr("Undo").toStdString()},
                {"redo", tr("Redo").toStdString()},
                {"undone", tr("Undone").toStdString()}}}};
    for (const auto& file : checkpoint.files) {
        auto facts = Json::array();
        for (const auto& fact : factsOf(file)) {
            const char* tone = fact.startsWith('+') ? "success" : fact.startsWith(u'−') ? "danger" : "";
            facts.push_back({{"text", fact.toStdString()}, {"tone", tone}});
        }
        card["files"].push_back({{"path", withVisibleControls(file.path)}, {"facts", std::move(facts)}});
    }
    for (const auto& caveat : caveatsOf(checkpoint)) {
        card["caveats"].push_back(caveat.toStdString());
    }
    return card;
}

QString ChangesView::titleOf(const Checkpoint& checkpoint) {
    return checkpoint.fileCount == 0 ? tr("Nothing that Undo covers changed")
                                     : tr("%n file(s) changed", nullptr, static_cast<int>(checkpoint.fileCount));
}

QStringList ChangesView::factsOf(const ChangedFile& file) {
    if (file.change == FileChange::Deleted) {
        return {tr("deleted")};
    }
    if (file.form == FileForm::Text && file.linesAdded + file.linesRemoved > 0) {
        return {QString("+%1").arg(file.linesAdded), QString("−%1").arg(file.linesRemoved)};
    }
    if (file.modes) {
        return {toQString(*file.modes)};
    }
    return {file.change == FileChange::Added ? tr("new") : tr("changed")};
}

QStringList ChangesView::caveatsOf(const Checkpoint& checkpoint) {
    QStringList caveats;
    if (!checkpoint.overlaps.empty()) {
        caveats << tr("%1 worked in the folder at the same time, so any of this may be theirs.")
                       .arg(commaSeparated(checkpoint.overlaps));
    }
    if (!checkpoint.leftOut.empty()) {
        caveats << tr("Changed, but ignored or very large, so Undo leaves them out: %1")
                       .arg(commaSeparated(checkpoint.leftOut));
    }
    return caveats;
}

} // namespace bazilion
