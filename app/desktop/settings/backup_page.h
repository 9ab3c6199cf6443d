#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "core/protocol/backup.h"

namespace bazilion {

/// Makes a backup, restores one, and sets how long checkpoints are kept.
class BackupPage : public SettingsTab {
    Q_OBJECT

public:
    /// `RestoringAlone` stands outside the shell, for a home that is empty or whose service cannot start.
    enum class Parts { All, RestoringAlone };

    explicit BackupPage(Session& session, Parts parts = Parts::All);

private:
    void addCreation(Form* form);
    void addRestoring(Form* form);
    void addCheckpoints(Form* form);
    void create();
    void check();
    void restore(const BackupSource& source);
    static QString describe(const QString& outcome, const BackupReport& report);

    FolderField* m_folder = new FolderField("backupFolder");
    CheckBox* m_encrypts = new CheckBox("encrypts", tr("Encrypt it, and include the API keys and other secrets"));
    QLineEdit* m_passphrase = makeLineEdit("passphrase");
    QLineEdit* m_again = makeLineEdit("passphraseAgain");
    Notice* m_created = new Notice("backupNotice");

    QLineEdit* m_file = makeLineEdit("backupFile");
    QLineEdit* m_opener = makeLineEdit("restorePassphrase");
    Notice* m_restored = new Notice("restoreNotice");
    QFutureWatcher<Result<BackupReport>> m_restoring;
};

} // namespace bazilion
