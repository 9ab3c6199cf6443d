#pragma once

class QWidget;

namespace bazilion {

/// Makes Tab follow the layouts. Left alone, Qt puts each control that is made later, such as the transcript or a
/// queued message's buttons, after all the others.
void orderTabsByLayout(QWidget* window);
/// Focuses the first enabled control in the layouts of `part`. False if there is none.
bool focusFirstControl(QWidget* part);

} // namespace bazilion
