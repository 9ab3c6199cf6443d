#include "app/cli/views/models.h"

#include "app/cli/terminal/input.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/spend.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"

#include <poll.h>

namespace bazilion::cli {
namespace {

/// The download as it stands once it has ended.
Result<LocalModel> followDownload(Session& session, const LocalModel& model) {
    const Interrupts interrupts;
    QObject guard;
    bool hasEnded = false;
    std::int64_t shownTenth = -1;
    session.client.on(event::modelUpdated, &guard, [&](const LocalModel& update) {
        if (update.id != model.id) {
            return;
        }
        hasEnded = hasEnded || update.state != LocalModelState::Downloading;
        const auto percent = update.receivedBytes * 100 / std::max<std::int64_t>(update.bytes, 1);
        if (!session.json && std::exchange(shownTenth, percent / 10) != percent / 10) {
            err().line(
                fmt::format("{:3}%  {} of {}", percent, downloadSize(update.receivedBytes), downloadSize(update.bytes)),
                Style::Dim);
        }
    });
    session.client.on(event::resync, &guard, [&](Empty) { hasEnded = true; });
    TRY(session.call(rpc::subscribe));
    while (true) {
        hasEnded = false;
        const auto all = TRY(session.call(rpc::modelList));
        const auto current = std::ranges::find(all.items, model.id, &LocalModel::id);
        if (current == all.items.end()) {
            return fail(ErrorCode::Cancelled, "The model was removed during its download.");
        }
        if (current->state != LocalModelState::Downloading) {
            return *current;
        }
        while (!hasEnded && session.client.isOpen()) {
            std::array<pollfd, 2> watched{
                {{session.client.descriptor(), POLLIN, 0}, {Interrupts::descriptor(), POLLIN, 0}}};
            ::poll(watched.data(), watched.size(), -1);
            if (Interrupts::take()) {
                return session.call(rpc::modelPause, {model.id});
            }
            session.client.pump(Milliseconds(0));
        }
    }
}

} // namespace

void printModels(const Items<ModelInfo>& models) {
    Table table({"MODEL", "CONTEXT WINDOW", "INPUT / OUTPUT, A MILLION TOKENS"});
    for (const auto& model : models.items) {
        table.add(
            {model.id, model.contextWindow ? std::to_string(*model.contextWindow) : "",
             model.price ? fmt::format("{} / {}", dollars(model.price->input), dollars(model.price->output)) : ""});
    }
    table.print("No models. Name them with: bazilion provider models-set");
}

void printProviderTest(const ProviderTest& test) {
    if (test.calledTool) {
        out().line(fmt::format("{} answered in {} ms, and called a tool correctly.", test.model, test.durationMs));
        return;
    }
    out().line(fmt::format("{} answered in {} ms: {}", test.model, test.durationMs, test.reply));
    err().line("warning: It did not call the tool that it was given, and Agents work through tools. Choose another "
               "model, or switch tool calls on in its server.",
               Style::Warning);
}

std::string downloadSize(std::int64_t bytes) {
    const auto megabytes = static_cast<double>(bytes) / 1e6;
    return megabytes < 1000 ? fmt::format("{:.0f} MB", megabytes) : fmt::format("{:.1f} GB", megabytes / 1000);
}

Result<LocalModel> pullModel(Session& session, const std::optional<std::string>& source) {
    auto model = TRY(session.call(rpc::modelPull, {source ? std::optional(modelSourceOf(*source)) : std::nullopt}));
    if (model.state == LocalModelState::Downloading) {
        model = TRY(followDownload(session, model));
    }
    if (model.state != LocalModelState::Ready) {
        return fail(
            model.error ? ErrorCode::Unavailable : ErrorCode::Cancelled, "{}",
            model.error.value_or("The download is paused. Resume it with: bazilion model pull " + model.source));
    }
    return model;
}

std::string modelSourceOf(const std::string& typed) {
    std::error_code ignored;
    const bool looksLikePath =
        typed.find_first_of("./~") == 0 || (!typed.contains('/') && asciiLower(typed).ends_with(".gguf"));
    return looksLikePath || std::filesystem::is_regular_file(typed, ignored) ? absolutePath(typed) : typed;
}

} // namespace bazilion::cli
