#pragma once

#include <QFileDialog>

namespace bazilion {

/// The system's file chooser, not yet open, which deletes itself once it is closed.
inline QFileDialog* makeFileChooser(const QWidget* owner, const QString& title, const QString& filter = {}) {
    auto* chooser = new QFileDialog(owner->window(), title, QDir::homePath(), filter);
    chooser->setObjectName("fileChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    return chooser;
}

} // namespace bazilion
