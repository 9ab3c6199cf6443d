#pragma once

#include "app/cli/framework/command.h"
#include "core/protocol/graph.h"

// The files of Team Policies and Team Templates.
namespace bazilion::cli {

/// The text of the file that an import names.
Result<std::string> readDocument(const std::string& path);

/// Writes it whole or not at all. Replacing a file asks first.
Status writeDocument(const Session& session, const std::string& text, const std::string& path);

/// Prints an export, or writes it to `output`.
Result<Exit> deliverDocument(Session& session, const Document& document, const std::optional<std::string>& output);

/// Its field "document" becomes the argument FILE, for `readDocument`.
Command importing(Command command);

} // namespace bazilion::cli
