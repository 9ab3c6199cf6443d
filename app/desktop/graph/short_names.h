#pragma once

#include <QStringList>

#include <algorithm>

namespace bazilion::graph {

/// A long name without the start that it shares with another, so that cutting off its end does not make the two alike.
inline QString distinctName(const QString& name, const QStringList& names) {
    constexpr qsizetype fitsAnyway = 14;
    constexpr qsizetype context = 6;
    if (name.size() <= fitsAnyway) {
        return name;
    }
    qsizetype shared = 0;
    for (const auto& other : names) {
        if (other != name) {
            shared = std::max<qsizetype>(shared, std::ranges::mismatch(name, other).in1 - name.begin());
        }
    }
    if (shared < 2 * context) {
        return name;
    }
    const auto cut = shared - context;
    return u'…' + name.mid(name.at(cut).isLowSurrogate() ? cut + 1 : cut);
}

} // namespace bazilion::graph
