#pragma once

#include <QWidget>

class QWebEngineView;

namespace bazilion {

/// A view of the transcript page that loads nothing but the program's own resources and images that it is handed,
/// stores nothing and never leaves that page. The page knows `host` as "host".
QWebEngineView* makeSealedView(QObject* host, QWidget* parent);

} // namespace bazilion
