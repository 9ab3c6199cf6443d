#include "app/desktop/session/preferences.h"

#include "app/desktop/session/strings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace bazilion {
namespace {

QString preferencesFile(const std::filesystem::path& home) {
    const auto folder = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/bazilion";
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder + '/' + nameForHome(home) + ".ini";
}

QString draftKey(const std::string& agentId) {
    return "drafts/" + toQString(agentId);
}

} // namespace

QString nameForHome(const std::filesystem::path& home) {
    std::error_code unresolved;
    const auto resolved = std::filesystem::weakly_canonical(home, unresolved);
    const auto bytes = QByteArray::fromStdString(unresolved ? home : resolved);
    return "desktop-" + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
}

Preferences::Preferences(const std::filesystem::path& home) : QSettings(preferencesFile(home), IniFormat) {
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(400);
    connect(&m_saveDelay, &QTimer::timeout, this, &Preferences::storeDrafts);
}

Preferences::~Preferences() {
    storeDrafts();
}

QString Preferences::draft(const std::string& agentId) const {
    const auto key = draftKey(agentId);
    return m_unsavedDrafts.value(key, value(key).toString());
}

void Preferences::setDraft(const std::string& agentId, const QString& text) {
    m_unsavedDrafts.insert(draftKey(agentId), text);
    if (text.isEmpty()) {
        storeDrafts();
    } else if (!m_saveDelay.isActive()) {
        m_saveDelay.start();
    }
}

void Preferences::returnToDraft(const std::string& agentId, const QString& text) {
    const auto typed = draft(agentId);
    setDraft(agentId, typed.isEmpty() ? text : text + "\n\n" + typed);
    storeDrafts();
}

void Preferences::storeDrafts() {
    for (const auto& [key, text] : m_unsavedDrafts.asKeyValueRange()) {
        if (text.isEmpty()) {
            remove(key);
        } else {
            setValue(key, text);
        }
    }
    m_unsavedDrafts.clear();
}

} // namespace bazilion
