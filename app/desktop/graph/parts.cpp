#include "app/desktop/graph/parts.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"
#include "core/policy/authorizer.h"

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

QString valueOf(const Difference& difference, const std::optional<std::string>& value) {
    return difference.subject == DifferenceSubject::Edge ? Words::posture(enumFromName<Posture>(value.value_or("")))
                                                         : toQString(value.value_or("")).simplified();
}

QWidget* differenceRow(const Difference& difference) {
    const bool changed = difference.before && difference.after;
    auto* icon = changed            ? new IconLabel("pencil", "accent", 14)
                 : difference.after ? new IconLabel("plus", "success", 14)
                                    : new IconLabel("minus", "danger", 14);
    const auto before = valueOf(difference, difference.before);
    const auto after = valueOf(difference, difference.after);
    auto* detail = makeLabel(changed            ? Words::tr("Changed from %1 to %2").arg(before, after)
                             : difference.after ? Words::tr("Added: %1").arg(after)
                                                : Words::tr("Removed: %1").arg(before),
                             "caption");
    auto* row = makeRow({}, {}, 8);
    row->addLayout(makeColumn({icon, nullptr}, {0, 2, 0, 0}));
    row->addLayout(makeColumn({makeLabel(toQString(difference.label), "strong"), detail}, {}, 1), 1);
    return widgetOf(row);
}

} // namespace

QString Words::posture(std::optional<Posture> posture) {
    return !posture ? tr("No edge") : posture == Posture::Allow ? tr("Allow") : tr("Approval required");
}

QString Words::verdict(Verdict verdict) {
    return verdict == Verdict::Allow ? tr("Allowed") : verdict == Verdict::Deny ? tr("Blocked") : tr("Held");
}

QString Words::edit(Edit edit) {
    return QStringList{{}, tr("Added"), tr("Changed"), tr("Removed")}.at(static_cast<int>(edit));
}

QString Words::party(const Party& party, const std::string& fromTeam) {
    if (party.node.isMember()) {
        return toQString(policy::addressOf(party, fromTeam));
    }
    return party.node.kind == NodeKind::User ? tr("You") : tr("Outside");
}

QString Words::tally(std::span<const Difference> differences) {
    const auto added = std::ranges::count_if(differences, [](const Difference& each) { return !each.before; });
    const auto removed = std::ranges::count_if(differences, [](const Difference& each) { return !each.after; });
    QStringList parts;
    for (const auto& [count, words] :
         {std::pair(added, tr("%1 added")), std::pair(std::ssize(differences) - added - removed, tr("%1 changed")),
          std::pair(removed, tr("%1 removed"))}) {
        if (count > 0) {
            parts << words.arg(count);
        }
    }
    return parts.isEmpty() ? tr("No differences") : parts.join(", ");
}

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

const char* captionLookOf(Verdict verdict) {
    return verdict == Verdict::Allow ? "successCaption" : verdict == Verdict::Deny ? "dangerCaption" : "warningCaption";
}

ElidedLabel* makeLine(const QString& text, const char* look) {
    auto* label = new ElidedLabel(look);
    label->setText(text);
    return label;
}

QLabel* makeWord(const QString& text, const char* look) {
    auto* label = makeLabel(text, look);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

QPushButton* makeLink(const QString& name, const QString& text, int width) {
    const QFontMetrics metrics(Theme::uiFont("captionSize", QFont::Medium));
    auto* link = makeButton(name, metrics.elidedText(text, Qt::ElideMiddle, width), "smallLink");
    link->setAccessibleName(text);
    return link;
}

SegmentBar* makeSegments(std::initializer_list<Segment> segments) {
    QStringList labels;
    for (const auto& segment : segments) {
        labels << segment.label;
    }
    auto* bar = new SegmentBar({}, labels);
    for (int index = 0; const auto& segment : segments) {
        auto* button = bar->findChild<QPushButton*>(QString::number(index++));
        button->setObjectName(segment.name);
        button->setAccessibleName(segment.label);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        if (!segment.icon.isEmpty()) {
            button->setIcon(themedIcon(segment.icon));
            button->setIconSize({18, 14});
        }
    }
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return bar;
}

Section::Section(const QString& name, const QString& title)
    : m_heading(makeRow({makeWord(title, "heading")})), m_column(makeColumn({}, {16, 14, 16, 16}, 10)) {
    setObjectName(name);
    setLook(this, "header");
    m_heading->addStretch();
    m_column->addLayout(m_heading);
    setLayout(m_column);
}

QVBoxLayout* Section::addList(int spacing) {
    auto* list = makeColumn({}, {}, spacing);
    m_column->addLayout(list);
    return list;
}

QWidget* makeDifferenceList(const QString& name, std::span<const Difference> differences, std::size_t limit) {
    auto* column = makeColumn({}, {}, 10);
    for (const auto& difference : differences.first(std::min(limit, differences.size()))) {
        column->addWidget(differenceRow(difference));
    }
    if (differences.empty()) {
        column->addWidget(makeLabel(Words::tr("No differences."), "caption"));
    } else if (differences.size() > limit) {
        auto* more = makeLink("moreDifferences", Words::tr("%1 more…").arg(differences.size() - limit));
        column->addWidget(widgetOf(makeRow({more, nullptr})));
        const std::vector<Difference> rest(differences.begin() + static_cast<std::ptrdiff_t>(limit), differences.end());
        QObject::connect(more, &QPushButton::clicked, column, [column, more, rest] {
            more->parentWidget()->hide();
            column->addWidget(makeDifferenceList({}, rest, 500));
        });
    }
    auto* list = widgetOf(column);
    list->setObjectName(name);
    return list;
}

} // namespace bazilion::graph
