#pragma once

#include "app/desktop/session/preferences.h"
#include "core/base/result.h"

#include <QCoreApplication>

namespace bazilion {

/// The files that go with each Agent's draft. They are paths, which the service copies when the message is sent.
class DraftFiles {
    Q_DECLARE_TR_FUNCTIONS(DraftFiles)

public:
    explicit DraftFiles(Preferences& preferences) : m_preferences(preferences) {}

    QStringList of(const std::string& agentId) const;
    void set(const std::string& agentId, const QStringList& paths);
    /// Refuses what the service would.
    Status add(const std::string& agentId, const QString& path);
    /// Keeps a pasted image in a private file, which lasts as long as a draft does.
    Status addImage(const std::string& agentId, const QByteArray& png);
    /// Deletes the file if `addImage` made it.
    void release(const QString& path) const;

private:
    QString pastedFolder() const;

    Preferences& m_preferences;
};

} // namespace bazilion
