#pragma once

#include "app/desktop/session/connection.h"
#include "app/desktop/widgets/controls.h"
#include "core/protocol/teams.h"

namespace bazilion {

/// Toolchain folders to tick: those that a Team has, and those that the service finds for this user.
class ToolchainList : public QWidget {
    Q_OBJECT

public:
    ToolchainList();

    /// Adds what the service finds, unticked.
    void propose(Connection& connection);
    /// Ticks these and no others, unless the person has changed the ticks since the last call.
    void showStored(const std::vector<Toolchain>& toolchains);
    void add(const Toolchain& toolchain, bool ticked);
    std::vector<Toolchain> ticked() const;

private:
    QLabel* m_empty;
    std::vector<std::pair<Toolchain, CheckBox*>> m_entries;
    Json m_stored = Json::array();
};

} // namespace bazilion
