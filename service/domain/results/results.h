#pragma once

#include "core/protocol/queue.h"
#include "service/domain/policy/crossings.h"

// Delivered files. The bytes are stored once, under their hash, and a row stays hidden until A → user allows it.
namespace bazilion::results {

/// A copy in the staging folder.
struct Capture {
    Path file;
    DeliveredFile record; ///< With its name, type, size and hash.
    std::string summary;  ///< What an approval shows of it.
};

Result<Capture> capture(const Path& place, std::string_view name, std::string_view bytes);

struct Delivery {
    Attempt attempt;
    std::optional<DeliveredFile> file; ///< Once the user may see it.
};

/// Asks the authorizer, and keeps nothing of a file that it denies.
Result<Delivery> deliver(Transaction& tx, const Input& turn, const Capture& captured);

/// Returns the input whose turn delivered it.
Result<std::string> reveal(Transaction& tx, const Permit& permit, const std::string& id);

/// As `get`, or a held one by the id of its pending approval, so that the person can look before deciding.
Result<DeliveredFile> inspect(Transaction& tx, const std::string& id);

// These know the visible ones alone.
Result<DeliveredFile> get(Transaction& tx, const std::string& id);
Result<std::vector<DeliveredFile>> list(Transaction& tx, const ListResultsParams& params);
Result<std::vector<DeliveredFile>> ofInput(Transaction& tx, const std::string& inputId);

// These take held ones too, and the bytes that no other result shares.
Status remove(Transaction& tx, const std::string& id);
Status removeAllOf(Transaction& tx, const std::string& team);

} // namespace bazilion::results
