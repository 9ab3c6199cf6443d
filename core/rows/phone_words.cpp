#include "core/rows/phone_words.h"

#include <nlohmann/json.hpp>

namespace bazilion {

Json PhoneWords::all() {
    const std::initializer_list<std::pair<const char*, QString>> strings{
        {"signIn", tr("Sign in")},
        {"signInHelp", tr("On your computer, open Settings, then Remote access, and scan the code. Or paste a token.")},
        {"token", tr("Token")},
        {"signOut", tr("Sign out")},
        {"offline", tr("Not connected. Trying again…")},
        {"unreachable", tr("The computer did not answer. Check that it is on and online, and try again.")},
        {"dismiss", tr("Dismiss")},
        {"back", tr("Back")},
        {"chats", tr("Chats")},
        {"attention", tr("Attention")},
        {"results", tr("Results")},
        {"noAgents", tr("No Agents yet. Set up a Team on your computer.")},
        {"noSuchAgent", tr("This Agent has been archived or deleted.")},
        {"agent_running", tr("Working")},
        {"agent_waiting", tr("Needs you")},
        {"agent_parked", tr("Parked")},
        {"agent_paused", tr("Paused")},
        {"unread", tr("New reply")},
        {"turn_local", tr("Local turn")},
        {"turn_protected", tr("Protected turn")},
        {"emptyChat", tr("Start a conversation with %1")},
        {"messageTo", tr("Message %1")},
        {"send", tr("Send")},
        {"stop", tr("Stop")},
        {"attach", tr("Attach files")},
        {"remove", tr("Remove")},
        {"tooLarge", tr("A message takes up to 16 files of 25 MiB. Send fewer, or smaller ones.")},
        {"input_waiting", tr("Queued")},
        {"input_parked", tr("Could not start")},
        {"input_held", tr("Held for approval")},
        {"allClear", tr("Nothing needs you.")},
        {"approve", tr("Approve")},
        {"showAll", tr("Show all of it")},
        {"continueTurn", tr("Continue the last turn")},
        {"extend", tr("Extend")},
        {"retry", tr("Retry")},
        {"openChat", tr("Open chat")},
        {"noResults", tr("Files that Agents hand over appear here.")},
        {"noPreview", tr("No preview for this kind of file. Download it to open it.")},
        {"onlyStart", tr("Only its start is shown. A download has all of it.")},
    };
    Json object;
    for (const auto& [name, text] : strings) {
        object[name] = text.toStdString();
    }
    return object;
}

} // namespace bazilion
