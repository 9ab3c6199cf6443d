#pragma once

#include <QIcon>

namespace bazilion {

/// Draws a Lucide icon from `resources/CMakeLists.txt` in the middle of `box`, in the colour of a theme role.
void paintIcon(QPainter& painter, const QRectF& box, const QString& name, const QString& role);

/// The same as a QIcon, which follows the theme and is sharp at any scale.
QIcon themedIcon(const QString& name, const QString& role = "textSecondary");

QPixmap logo(int size);

} // namespace bazilion
