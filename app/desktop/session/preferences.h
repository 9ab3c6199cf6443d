#pragma once

#include <QSettings>
#include <QTimer>

#include <filesystem>

namespace bazilion {

/// `desktop-` and a hash, which tells the files of one home from those of another.
QString nameForHome(const std::filesystem::path& home);

/// What the app remembers about one home, in a private file under the user's configuration folder.
class Preferences : public QSettings {
public:
    explicit Preferences(const std::filesystem::path& home);
    ~Preferences() override;

    /// `id` is an Agent's id for its message, and any other name for another text.
    QString draft(const std::string& id) const;
    /// Drafts reach the disk a moment later, so that typing does not wait for it.
    void setDraft(const std::string& id, const QString& text);
    /// Puts `text` before the draft.
    void returnToDraft(const std::string& agentId, const QString& text);
    /// What follows `prefix` in the ids of the drafts that start with it.
    QStringList draftsUnder(const std::string& prefix);

private:
    void storeDrafts();

    QHash<QString, QString> m_unsavedDrafts;
    QTimer m_saveDelay;
};

} // namespace bazilion
