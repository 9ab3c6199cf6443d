#pragma once

#include "service/domain/inputs/boundary.h"
#include "service/domain/mail/contacts.h"
#include "service/tools/tool.h"

namespace bazilion {

/// All that a turn may use. Besides this it holds one credential: the key of its own provider.
struct Capabilities {
    std::vector<Tool> tools;
    Environment environment; ///< For programs that its tools start on this computer.
    bool reachesMcp = false; ///< The tools of MCP servers join the others.
};

/// Whom a turn has to talk to.
struct Company {
    const mail::AddressBook& book;
    bool personIsLive = false;
};

/// Which ways out to the world the person has set up.
struct Outlets {
    bool search = false;
    bool browser = false;

    static Result<Outlets> read(Transaction& tx);
};

Capabilities capabilitiesOf(Boundary boundary, const Company& company, Outlets outlets);

/// The same table, for people.
Result<RouteTools> describeRoute(Transaction& tx, Route route, const Agent& agent);

} // namespace bazilion
