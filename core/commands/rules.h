#pragma once

#include "core/commands/call.h"
#include "core/protocol/commands.h"

namespace bazilion::commands {

/// One kind of dangerous call, with its own examples. The tests run every example, in the workspace `~/app`.
struct Rule {
    Danger danger;
    std::string_view reason;
    bool (*matches)(const Call&);
    std::vector<std::string_view> catches;
    std::vector<std::string_view> spares; ///< Near misses that no rule may catch.
};

std::vector<Rule> fileRules();
std::vector<Rule> gitRules();
std::vector<Rule> networkRules();
std::vector<Rule> accessRules();

/// The first that matches a call decides.
const std::vector<Rule>& allRules();

bool isShell(const Call& call);
bool downloads(const Call& call);
/// An interpreter that is given no script, and so runs its input.
bool takesCodeFromInput(const Call& call);
/// The files that a download writes.
std::vector<Word> filesSavedBy(const Call& call);

} // namespace bazilion::commands
