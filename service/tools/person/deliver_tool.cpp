#include "service/domain/inputs/staging.h"
#include "service/domain/inputs/turn_records.h"
#include "service/domain/results/results.h"
#include "service/platform/workspace_files.h"
#include "service/tools/person/person_tools.h"

namespace bazilion::person_tools {
namespace {

struct DeliverArguments {
    std::string path;

    static constexpr auto fields() { return std::tuple{field("path", &DeliverArguments::path)}; }
};

/// A result is not redacted and lasts, so the places of the service's secrets are refused on the host too.
Result<std::string> readOnHost(const std::string& path, const ToolContext& context) {
    const auto file = TRY(context.resolve(path));
    const auto real = realPath(file).value_or(file);
    const bool isOwn = (isWithin(real, context.root) && isWithin(context.root, context.home.root)) ||
                       isWithin(real, context.home.agent(context.turn.input.agentId));
    if (isWithin(real, "/proc") || (isWithin(real, context.home.root) && !isOwn)) {
        return fail(ErrorCode::Denied, "{} belongs to Bazilion or to the system, and cannot be delivered.", path);
    }
    return readFile(real, maxFileBytes);
}

Result<std::string> readDeliverable(const std::string& path, const ToolContext& context) {
    if (context.turn.boundary.sandbox == SandboxKind::Off) {
        return readOnHost(path, context);
    }
    auto read = readInWorkspace(context.root, context.home.root, path, maxFileBytes + 1);
    if (!read && read.error().code == ErrorCode::Denied) {
        read.error().message += " Only a file in it can be delivered.";
    }
    return read;
}

Result<ToolOutcome> runDeliver(const DeliverArguments& arguments, ToolContext& context) {
    auto read = readDeliverable(arguments.path, context);
    if (read ? read->size() > maxFileBytes : read.error().code == ErrorCode::LimitExceeded) {
        return fail(ErrorCode::LimitExceeded,
                    "{} is over the limit of 25 MiB. Compress or split it, or say where it is.", arguments.path);
    }
    const auto bytes = TRY(std::move(read));
    const staging::Place place(context.home);
    const auto captured = TRY(results::capture(place.path(), arguments.path, bytes));
    const auto [attempt, file] = TRY(
        context.database.write([&](Transaction& tx) { return results::deliver(tx, context.turn.input, captured); }));
    if (file) {
        return ToolOutcome{.text = fmt::format("Delivered {} ({} bytes).", file->name, file->bytes),
                           .details = {{fileDetail, toJson(*file)}}};
    }
    if (attempt.decision == Verdict::Deny) {
        return fail(ErrorCode::Denied, "denied ({}): {}", nameOf(attempt.reasonCode), attempt.reason);
    }
    return ToolOutcome{.text = fmt::format("held: {} Do not deliver it again. approval_id: {}", attempt.reason,
                                           attempt.approvalId.value())};
}

} // namespace

Tool deliverFile() {
    return makeTool("deliver_file", "Hand the person a copy of a file, up to 25 MiB.", runDeliver);
}

} // namespace bazilion::person_tools
