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

QString draftKey(const std::string& id) {
    return "drafts/" + QByteArray::fromStdString(id).toPercentEncoding();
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

QString Preferences::draft(const std::string& id) const {
    const auto key = draftKey(id);
    return m_unsavedDrafts.value(key, value(key).toString());
}

void Preferences::setDraft(const std::string& id, const QString& text) {
    m_unsavedDrafts.insert(draftKey(id), text);
    if (text.isEmpty()) {
        storeDrafts();
    } else if (!m_saveDelay.isActive()) {
        m_saveDelay.start();
    }
}

QStringList Preferences::draftsUnder(const std::string& prefix) {
    storeDrafts();
    const auto start = draftKey(prefix);
    QStringList names;
    for (const auto& key : allKeys()) {
        if (key.startsWith(start)) {
            names << QString::fromUtf8(QByteArray::fromPercentEncoding(key.mid(start.size()).toUtf8()));
        }
    }
    return names;
}

void Preferences::returnToDraft(const std::string& agentId, const QString& text) {
    const auto typed = draft(agentId);
    setDraft(agentId, typed.isEmpty() || text.isEmpty() ? text + typed : text + "\n\n" + typed);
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
