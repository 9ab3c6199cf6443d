#include "app/cli/commands/commands.h"
#include "app/cli/setup/plan.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"

namespace bazilion::cli {
namespace {

struct DownloadOptions : ResultId {
    std::string output = ".";

    static constexpr auto fields() {
        return std::tuple_cat(ResultId::fields(),
                              std::tuple{defaulted("output", &DownloadOptions::output,
                                                   "A file, or a folder in which it keeps its name; by default here")});
    }
};

void printResults(const Items<DeliveredFile>& files) {
    Table table({"ID", "NAME", "SIZE", "AGENT", "DELIVERED"});
    for (const auto& file : files.items) {
        table.add({file.id, unambiguous(file.name), byteSize(file.bytes), file.teamId + '/' + file.agentName,
                   localTime(file.createdAt)});
    }
    table.print("No Agent has delivered a file.");
}

void printResult(const ResultPreview& preview) {
    const auto& file = preview.file;
    Table()
        .add({"Id", file.id})
        .add({"Name", unambiguous(file.name)})
        .add({"Type", file.mimeType})
        .add({"Size", byteSize(file.bytes)})
        .add({"SHA-256", file.sha256})
        .add({"Agent", file.teamId + '/' + file.agentName})
        .add({"Conversation", file.conversationId})
        .add({"Delivered", localTime(file.createdAt)})
        .print();
    if (preview.text) {
        out().line().write(*preview.text).endLine();
    }
    if (!preview.text || preview.truncated) {
        err().line(fmt::format("{}Save it with: bazilion result download {}",
                               preview.truncated ? "That is only its start. " : "", file.id),
                   Style::Dim);
    }
}

Result<Exit> downloadResult(Session& session, const DownloadOptions& options) {
    if (options.output.empty() || options.output == "-") {
        return fail(ErrorCode::InvalidInput, "--output needs a file or a folder. To read a text: bazilion result show");
    }
    DownloadParams params{options.id, absolutePath(options.output), session.assumeYes};
    if (options.output.ends_with('/')) {
        TRY(checkFolder(params.output));
    }
    auto download = session.call(rpc::resultDownload, params);
    if (!download && download.error().code == ErrorCode::Conflict && !params.overwrite) {
        std::filesystem::path taken(params.output);
        if (std::error_code ignored; std::filesystem::is_directory(taken, ignored)) {
            taken /= TRY(session.call(rpc::resultGet, {options.id})).file.name;
        }
        if (!personIsPresent()) {
            return fail(ErrorCode::Conflict, "{} exists. Give another --output, or add --yes to replace it.",
                        taken.string());
        }
        TRY(session.confirm(fmt::format("Replace the file {}?", taken.string())));
        params.overwrite = true;
        download = session.call(rpc::resultDownload, params);
    }
    return session.report(TRY(std::move(download)), [](const Download& done) {
        out().line(fmt::format("Wrote {} ({}).", done.path, byteSize(done.file.bytes)));
    });
}

Result<Exit> removeResult(Session& session, const ResultId& params) {
    TRY(session.checkCanConfirm(fmt::format("Delete the result {}?", params.id)));
    const auto name = unambiguous(TRY(session.call(rpc::resultGet, params)).file.name);
    TRY(session.confirm(fmt::format("Delete the result {}?", name)));
    return session.report(TRY(session.call(rpc::resultRemove, params)),
                          [&](const Empty& /*reply*/) { out().line(fmt::format("Deleted {}.", name)); });
}

Command withResultId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::DeliveredFile);
}

} // namespace

Command resultCommands() {
    return {.name = "result",
            .summary = "Shows and saves the files that Agents have delivered",
            .commands = {
                calling("list", rpc::resultList, printResults),
                withResultId(calling("show", rpc::resultGet, printResult)),
                withResultId(command("download", "Saves a copy. Replacing a file asks first", downloadResult))
                    .taking("output", Value::File)
                    .askingItself(),
                withResultId(command("rm", rpc::resultRemove.summary, removeResult)).askingItself(),
            }};
}

} // namespace bazilion::cli
