#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

class QMimeData;

namespace bazilion {

/// The files of an Agent's draft, as chips that can be removed.
class AttachmentBar : public QWidget {
    Q_OBJECT

public:
    /// `problems` says which files were refused.
    AttachmentBar(Session& session, Notice* problems);

    /// Whether a paste or a drop is files or an image, and not text.
    static bool holdsFiles(const QMimeData& data);

    /// Shows that Agent's files, read anew.
    void showAgent(const std::string& agentId);
    bool isEmpty() const { return m_paths.isEmpty(); }
    void take(const QMimeData& data);
    void chooseFiles();

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addFiles(const QStringList& paths);
    void report(QStringList refusals);
    QWidget* makeChip(const QString& path);
    void layChips();

    Session& m_session;
    Notice* m_problems;
    QGridLayout* m_grid;
    std::string m_agentId;
    QStringList m_paths;
    int m_columns = 1;
};

} // namespace bazilion
