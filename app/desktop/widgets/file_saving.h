#pragma once

#include "app/desktop/widgets/notice.h"

#include <QCoreApplication>

namespace bazilion {

/// Saves a text where the person chooses.
class FileSaving {
    Q_DECLARE_TR_FUNCTIONS(FileSaving)

public:
    /// Asks without blocking. A name that is typed without a suffix gets that of `suggestedName`.
    static void choose(const QWidget* owner, const QString& title, const QString& filter, const QString& suggestedName,
                       std::function<void(const QString& path)> then);
    /// Tells `notice` how it went.
    static void write(Notice* notice, const QString& path, const std::string& text);
};

} // namespace bazilion
