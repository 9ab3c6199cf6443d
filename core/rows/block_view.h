#pragma once

#include "core/protocol/chat.h"

#include <QCoreApplication>

namespace bazilion {

/// Turns a block into the row that the transcript page draws, with its words translated.
/// `resources/chat/types.js` describes the result.
class BlockView {
    Q_DECLARE_TR_FUNCTIONS(BlockView)

public:
    static Json of(const ChatBlock& block);
    /// The page's change of the type "history" or "older".
    static Json historyChange(std::string_view type, const ChatHistory& history);
    /// Whether deltas may still come for it.
    static bool mayGrow(const ChatBlock& block);
    /// The page's own strings.
    static Json pageStrings();
    /// Where a command would run.
    static QString placeOf(const CommandRequest& request);

private:
    static void addReasoning(Json& row, const ChatBlock& block);
    static void addNotice(Json& row, const ChatBlock& block);
    static void addTool(Json& row, const ChatBlock& block);
    static Json toolFacts(const ChatBlock& block);
    static QString toolCount(const ToolActivity& tool);
    static Json requestCard(const CommandRequest& request);
    static QString duration(std::int64_t milliseconds);
};

} // namespace bazilion
