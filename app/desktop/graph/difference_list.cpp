#include "app/desktop/graph/difference_list.h"

#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/strings.h"

namespace bazilion::graph {
namespace {

QString valueOf(const Difference& difference, const std::optional<std::string>& value) {
    if (difference.subject == DifferenceSubject::Profile) {
        return serviceText(value.value_or(""));
    }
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
    row->addLayout(makeColumn({makeLabel(Words::label(difference), "strong"), detail}, {}, 1), 1);
    return widgetOf(row);
}

} // namespace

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
