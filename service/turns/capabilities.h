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

/// A tool, and whether each kind of turn gets it.
struct Capability {
    /// What a tool is of no use without. `Coding`, `Scoped`, `Delivering` and `Fetching` need nothing.
    enum class Use {
        Coding,
        Scoped,
        Delivering,
        Writing,
        Reading,
        Approvals,
        Asking,
        Fetching,
        Searching,
        Browsing,
        Mcp
    };

    Tool (*make)(); ///< Null for the browser's tools and MCP's, which are many.
    bool localOnHost;
    bool localInSandbox;
    bool isProtected;
    Use use = Use::Coding;

    bool isOfUse(const Company& company, Outlets outlets) const {
        switch (use) {
        case Use::Writing: return !company.book.entries.empty();
        case Use::Reading: return !company.book.entries.empty() || company.book.hasMail;
        case Use::Approvals: return !company.book.entries.empty() || company.book.mayBeHeld;
        case Use::Asking: return company.personIsLive;
        case Use::Searching: return outlets.search;
        case Use::Browsing: return outlets.browser;
        case Use::Mcp:
        case Use::Fetching:
        case Use::Coding:
        case Use::Delivering:
        case Use::Scoped: break;
        }
        return true;
    }

    bool offeredWithin(Boundary boundary) const {
        if (boundary.kind == TurnKind::Protected) {
            return isProtected;
        }
        return boundary.sandbox == SandboxKind::Off ? localOnHost : localInSandbox;
    }
};

std::span<const Capability> capabilityTable();
bool runsOnHost(Boundary boundary);
Capabilities capabilitiesOf(Boundary boundary, const Company& company, Outlets outlets);

} // namespace bazilion
