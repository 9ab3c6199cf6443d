#pragma once

#include "core/protocol/chat.h"
#include "core/protocol/doctor.h"
#include "service/store/database.h"

namespace bazilion::inputs {

/// How an input arrived, as its transport saw it.
struct Origin {
    Route route = Route::Unattended;
    bool attended = false; ///< A person was there, who can answer a request.
};

Result<Input> enqueueMessage(Transaction& tx, const SendParams& params, Origin origin);
Result<Input> enqueueContinue(Transaction& tx, std::string_view agent, Origin origin);

/// The waiting and parked ones, with their text cut.
Result<std::vector<Input>> listQueued(Transaction& tx, const std::string& agentId);
Result<Input> get(Transaction& tx, const std::string& id);

// These are a conflict once the input has started.
Result<Input> edit(Transaction& tx, const EditInputParams& params);
Result<Input> remove(Transaction& tx, const std::string& id);
Result<Input> retry(Transaction& tx, const std::string& id);

/// Removes the queued requests to continue what came before this input, which would now continue its work instead.
Status dropContinues(Transaction& tx, const Input& later);

/// After a change that may have removed what held them.
Status retryAllParked(Transaction& tx);

/// Sets the state and tells clients, of the Agent too. An input that is over loses its text.
Result<Input> move(Transaction& tx, const std::string& id, InputState state,
                   const std::optional<std::string>& parkedReason = {});

} // namespace bazilion::inputs
