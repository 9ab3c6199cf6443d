#pragma once

#include "core/protocol/files.h"

#include <QCoreApplication>

class QWidget;

namespace bazilion {

/// How a delivered file looks.
class ResultLook {
    Q_DECLARE_TR_FUNCTIONS(ResultLook)

public:
    static QWidget* makePreview(const ResultPreview& preview);
    /// What a person should know about that preview, if anything.
    static QString remarkOn(const ResultPreview& preview);
};

} // namespace bazilion
