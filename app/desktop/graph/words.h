#pragma once

#include "app/desktop/graph/model.h"

#include <QCoreApplication>

namespace bazilion::graph {

/// The words that the editors share.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(bazilion::graph::Words)

public:
    static QString posture(std::optional<Posture> posture);
    static QString verdict(Verdict verdict);
    static QString edit(Edit edit);
    /// What a difference is about, with the ends of an edge named as the graph names them.
    static QString label(const Difference& difference);
    /// "1 added, 2 removed"
    static QString tally(std::span<const Difference> differences);
};

} // namespace bazilion::graph
