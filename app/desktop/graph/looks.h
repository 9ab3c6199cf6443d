#pragma once

class QWidget;

namespace bazilion::graph {

/// Gives `root` and everything in it the editors' own looks, now and after each change of theme.
void useEditorLooks(QWidget* root);

} // namespace bazilion::graph
