#pragma once

#include <QTextEdit>

namespace bazilion {

/// Unified hunks with their line numbers, to read and select.
class DiffView : public QTextEdit {
    Q_OBJECT

public:
    DiffView();

    /// `remark` follows the hunks, or stands alone. The place survives if both are the same.
    void showHunks(const std::string& hunks, const QString& remark);

private:
    void draw();

    std::string m_hunks;
    QString m_remark;
};

} // namespace bazilion
