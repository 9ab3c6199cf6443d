#include "app/desktop/documents/combine.h"

#include <QHash>
#include <QStringList>

namespace bazilion {

QString combineLines(const QString& mine, const QString& theirs) {
    const auto lines = mine.split('\n');
    QHash<QString, qsizetype> placeAfter;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        placeAfter.insert(lines[index], index + 1);
    }
    QHash<qsizetype, QStringList> added;
    qsizetype place = 0;
    bool afterBlank = false;
    for (const auto& line : theirs.split('\n')) {
        // A blank line is everywhere, so it marks no place.
        if (line.isEmpty()) {
            afterBlank = true;
            continue;
        }
        if (placeAfter.contains(line)) {
            place = placeAfter.value(line);
        } else {
            added[place] << (afterBlank ? '\n' + line : line);
        }
        afterBlank = false;
    }
    auto combined = added.value(0);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        combined << lines[index] << added.value(index + 1);
    }
    return combined.join('\n');
}

} // namespace bazilion
