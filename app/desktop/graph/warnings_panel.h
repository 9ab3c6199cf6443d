#pragma once

#include "app/desktop/graph/parts.h"
#include "core/policy/warnings.h"

namespace bazilion::graph {

/// The draft's warnings, each with the edit that mends it.
class WarningsPanel : public Section {
    Q_OBJECT

public:
    explicit WarningsPanel(Model& model);

private:
    void refresh();
    QWidget* rowOf(const policy::Warning& warning);

    Model& m_model;
    QLabel* m_count;
    QVBoxLayout* m_list;
    std::size_t m_limit;
};

} // namespace bazilion::graph
