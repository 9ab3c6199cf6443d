#pragma once

#include "app/desktop/widgets/controls.h"
#include "core/protocol/agents.h"

namespace bazilion {

/// Which edges an Agent gets when it joins a Team, with what the choice means.
class PlacementField : public QWidget {
    Q_OBJECT

public:
    PlacementField();

    Placement placement() const;

private:
    Select* m_select;
};

} // namespace bazilion
