#include "app/desktop/session/template_names.h"

#include "core/rows/words.h"

#include <QCoreApplication>

namespace bazilion {
namespace {

constexpr std::array builtInNames{
    QT_TRANSLATE_NOOP("BuiltIn", "Software lead"),     QT_TRANSLATE_NOOP("BuiltIn", "Coder"),
    QT_TRANSLATE_NOOP("BuiltIn", "Reviewer"),          QT_TRANSLATE_NOOP("BuiltIn", "Research lead"),
    QT_TRANSLATE_NOOP("BuiltIn", "Researcher"),        QT_TRANSLATE_NOOP("BuiltIn", "Fact checker"),
    QT_TRANSLATE_NOOP("BuiltIn", "Support triage"),    QT_TRANSLATE_NOOP("BuiltIn", "Support investigator"),
    QT_TRANSLATE_NOOP("BuiltIn", "Support responder"), QT_TRANSLATE_NOOP("BuiltIn", "Software team"),
    QT_TRANSLATE_NOOP("BuiltIn", "Research team"),     QT_TRANSLATE_NOOP("BuiltIn", "Support desk"),
};

QString nameInUsersLanguage(const std::string& name, bool builtIn) {
    const auto* found = std::ranges::find(builtInNames, name);
    return builtIn && found != builtInNames.end() ? QCoreApplication::translate("BuiltIn", *found) : toQString(name);
}

} // namespace

QString shownName(const Profile& profile) {
    return nameInUsersLanguage(profile.name, profile.builtIn);
}

QString shownName(const TeamTemplate& teamTemplate) {
    return nameInUsersLanguage(teamTemplate.design.name, teamTemplate.builtIn);
}

} // namespace bazilion
