#pragma once

#include <QFile>

#include <string>

namespace bazilion {

/// A text file that is built into the program, such as ":/data/SOUL.md".
inline std::string builtInFile(const QString& name) {
    QFile file(name);
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    return file.readAll().toStdString();
}

} // namespace bazilion
