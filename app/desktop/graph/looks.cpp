#include "app/desktop/graph/looks.h"

#include "app/desktop/theme/theme.h"

#include <QWidget>

namespace bazilion::graph {
namespace {

constexpr auto editorLooks = R"(
QFrame[look="inspector"] { border: 0; border-left: 1px solid var(--border); }
QFrame[look="rosterPane"] { border: 0; border-right: 1px solid var(--border); }
QFrame[look="legend"] { background: var(--surfaceSunken); }
QFrame[look="draftBar"] { background: var(--accentSubtle); border-top: 1px solid var(--accentBorder); }
QFrame[look="conflictBar"] { background: var(--warningSubtle); border-top: 1px solid var(--warningBorder); }
QFrame[look="pastBar"] { background: var(--surfaceMuted); border-top: 1px solid var(--border); }
QFrame[look="heldCard"] {
    background: var(--surfaceRaised); border: 1px solid var(--warningBorder); border-radius: var(--cardRadius);
}
QPushButton[look="choice"] { padding: 0 8px; }
QPushButton[look="tool"] {
    background: transparent; border-color: transparent; color: var(--textSecondary); min-height: 26px; padding: 0 6px;
}
QPushButton[look="tool"]:hover, QPushButton[look="tool"]:checked { background: var(--surfaceSelected); }
QPushButton[look="smallLink"] {
    background: transparent; border-color: transparent; color: var(--accent); min-height: 18px; padding: 0;
    font-size: var(--captionSize); text-align: left;
}
QPushButton[look="smallLink"]:disabled { color: var(--textMuted); }
QPushButton[look="tool"]:focus, QPushButton[look="smallLink"]:focus { border-color: var(--accent); }
QLabel[look="dangerCaption"] { color: var(--danger); font-size: var(--captionSize); }
QLabel[look="accentCaption"] { color: var(--accent); font-size: var(--captionSize); }
QLabel[look="pill"], QLabel[look="accentPill"], QLabel[look="dangerPill"] {
    background: var(--surfaceMuted); color: var(--textSecondary); border-radius: var(--badgeRadius);
    font-size: var(--captionSize); font-weight: 500; padding: 0 4px; min-height: 20px; max-height: 20px;
}
QLabel[look="accentPill"] { background: var(--accentSubtle); color: var(--accent); }
QLabel[look="dangerPill"] { background: var(--dangerSubtle); color: var(--danger); }
QLabel[look="dropZone"], QLabel[look="activeDropZone"] {
    border: 1px dashed var(--textMuted); border-radius: var(--controlRadius); color: var(--textMuted);
    font-size: var(--captionSize);
}
QLabel[look="activeDropZone"] { background: var(--accentSubtle); border-color: var(--accent); color: var(--accent); }
QTableView, QHeaderView, QTableCornerButton::section { background: var(--surface); border: 0; }
QListWidget[look="bare"] { background: transparent; border: 0; }
)";

} // namespace

void useEditorLooks(QWidget* root) {
    const auto apply = [root] {
        QString looks = editorLooks;
        for (const auto& [name, value] : Theme::current().variables().asKeyValueRange()) {
            looks.replace("var(--" + name + ')', value);
        }
        root->setStyleSheet(looks);
    };
    QObject::connect(&Theme::current(), &Theme::changed, root, apply);
    apply();
}

} // namespace bazilion::graph
