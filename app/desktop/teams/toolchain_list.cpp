#include "app/desktop/teams/toolchain_list.h"

#include "app/desktop/session/strings.h"
#include "core/protocol/doctor.h"

namespace bazilion {

ToolchainList::ToolchainList()
    : m_empty(makeLabel(tr("No toolchain folder was found in your home folder."), "secondary")) {
    setLayout(makeColumn({m_empty}, {}, 8));
}

void ToolchainList::propose(Connection& connection) {
    connection.call(rpc::findToolchains, {}, this, [this](const Result<Items<Toolchain>>& found) {
        if (!found) {
            m_empty->setText(messageOf(found.error()));
            return;
        }
        for (const auto& toolchain : found->items) {
            add(toolchain, false);
        }
    });
}

void ToolchainList::showStored(const std::vector<Toolchain>& toolchains) {
    if (toJson(ticked()) == m_stored) {
        for (const auto& [known, box] : m_entries) {
            box->setChecked(false);
        }
        for (const auto& toolchain : toolchains) {
            add(toolchain, true);
        }
        m_stored = toJson(ticked());
    } else {
        m_stored = toJson(toolchains);
    }
}

void ToolchainList::add(const Toolchain& toolchain, bool ticked) {
    auto entry = std::ranges::find(m_entries, toolchain.folder, [](const auto& each) { return each.first.folder; });
    if (entry == m_entries.end()) {
        entry = m_entries.emplace(entry, toolchain, new CheckBox("toolchain", shortPath(toolchain.folder)));
        layout()->addWidget(entry->second);
        m_empty->hide();
    }
    if (ticked) {
        entry->first = toolchain;
        entry->second->setChecked(true);
    }
}

std::vector<Toolchain> ToolchainList::ticked() const {
    std::vector<Toolchain> toolchains;
    for (const auto& [toolchain, box] : m_entries) {
        if (box->isChecked()) {
            toolchains.push_back(toolchain);
        }
    }
    return toolchains;
}

} // namespace bazilion
