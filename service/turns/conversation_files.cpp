#include "service/turns/conversation_files.h"

#include "core/text/strings.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/memory/conversation_index.h"
#include "service/domain/replies/replies.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/usage/usage.h"
#include "service/engine/history.h"
#include "service/engine/tokens.h"

#include <algorithm>

namespace bazilion {
namespace {

Result<std::vector<ChatBlock>> shownBlocksOf(Services& services, const Conversation& conversation) {
    auto entries = TRY(Transcript(conversation.path).load());
    std::vector<Entry> shown;
    ChatFilter filter;
    std::ranges::copy_if(entries, std::back_inserter(shown), [&](const Entry& entry) { return filter.shows(entry); });
    auto blocks = blocksOf(shown);
    TRY(services.database.read([&](Transaction& tx) { return replies::resolve(tx, blocks); }));
    return blocks;
}

/// In batches, so that no other transaction waits long.
Status indexConversation(Services& services, const Conversation& conversation, std::stop_token stop) {
    constexpr std::size_t batchBytes = 512 * 1024;
    const auto stamp = fileStamp(conversation.path);
    auto blocks = TRY(shownBlocksOf(services, conversation));
    // A held reply may yet be approved, which does not change the transcript.
    const bool mayChange =
        std::ranges::any_of(blocks, [](const ChatBlock& block) { return block.notice == NoticeKind::Held; });
    std::erase_if(blocks, [](const ChatBlock& block) {
        return block.kind != BlockKind::User && block.kind != BlockKind::Text && block.kind != BlockKind::Mail;
    });
    std::set<std::string> ids;
    std::ranges::transform(blocks, std::inserter(ids, ids.end()), &ChatBlock::id);
    const auto known = TRY(services.database.write(
        [&](Transaction& tx) { return conversation_index::keepOnly(tx, conversation.id, ids); }));
    std::erase_if(blocks, [&](const ChatBlock& block) { return known.contains(block.id); });
    for (std::span<const ChatBlock> rest = blocks; !rest.empty();) {
        if (stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "Stopped while the conversations were being indexed.");
        }
        std::size_t count = 0;
        for (std::size_t bytes = 0; count < rest.size() && bytes < batchBytes; ++count) {
            bytes += rest[count].text.size() + 256;
        }
        TRY(services.database.write(
            [&](Transaction& tx) { return conversation_index::add(tx, conversation.id, rest.first(count)); }));
        rest = rest.subspan(count);
    }
    return services.database.write(
        [&](Transaction& tx) { return conversation_index::finish(tx, conversation.id, mayChange ? "" : stamp); });
}

/// In a fence that the text cannot close.
std::string fenced(std::string_view text, std::string_view language = {}) {
    std::size_t longestRun = 2;
    for (std::size_t run = 0; const char character : text) {
        run = character == '`' ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }
    const std::string fence(longestRun + 1, '`');
    return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence, language, text, text.ends_with('\n') ? "" : "\n");
}

std::string asQuote(std::string_view text) {
    return fmt::format("> {}\n\n", replaceAll(trimmed(text), "\n", "\n> "));
}

std::string markdownOf(const ChatBlock& block) {
    if (const auto& tool = block.tool) {
        const auto result = tool->diff && !tool->diff->empty() ? fenced(*tool->diff, "diff") : fenced(block.text);
        return fmt::format("**Tool {}** ({})\n\n{}{}", headline(tool->name, 80), nameOf(block.state),
                           fenced(toText(tool->arguments), "json"), block.text.empty() ? "" : result);
    }
    if (block.kind == BlockKind::Reasoning) {
        return asQuote("**Reasoning**\n\n" + block.text);
    }
    if (block.notice) {
        return asQuote(fmt::format("**Notice: {}.** {}", nameOf(*block.notice), block.text));
    }
    auto text = block.text + "\n\n";
    for (const auto& file : block.attachments) {
        text += asQuote("Attached: " + file.name);
    }
    return text;
}

/// A last line without its end is what a crash leaves. Any other that cannot be read would be lost without a word.
Status checkPiTranscript(std::string_view text, const std::string& name) {
    const auto lines = splitLines(trimmed(text));
    const auto header = parseJson(lines.empty() ? "" : lines.front()).value_or(Json());
    if (stringAt(header, "type") != "session") {
        return fail(ErrorCode::InvalidInput,
                    "{} is not a transcript of Pi's: its first line is no session header. Pi keeps them under "
                    "~/.pi/agent/sessions.",
                    name);
    }
    if (const auto version = integerAt(header, "version"); version < 2 || version > 3) {
        return fail(ErrorCode::InvalidInput, "{} is in version {} of Pi's format, and Bazilion reads 2 and 3. {}", name,
                    std::max<std::int64_t>(version, 1),
                    version < 2 ? "Open it once in Pi, which upgrades it." : "Upgrade Bazilion.");
    }
    const auto wholeLines = lines.size() - (text.ends_with('\n') ? 0 : 1);
    for (std::size_t index = 1; index < wholeLines; ++index) {
        if (const auto line = parseJson(lines[index]);
            !trimmed(lines[index]).empty() && (!line || stringAt(*line, "id").empty())) {
            return fail(ErrorCode::InvalidInput,
                        "Line {} of {} is not an entry, so nothing was imported. Mend or delete that line.", index + 1,
                        name);
        }
    }
    return {};
}

std::string titleOf(std::span<const Entry> entries) {
    constexpr std::size_t maxTitleBytes = 80;
    std::string first;
    std::string named;
    for (const auto& entry : entries) {
        first = first.empty() && entry.message && entry.message->role == Role::User
                    ? headline(entry.message->text(), maxTitleBytes)
                    : first;
        named = entry.factType == fact::sessionInfo ? headline(stringAt(entry.fact, "name"), maxTitleBytes) : named;
    }
    return replaceAll(named.empty() ? first : named, "\r", " ");
}

} // namespace

Result<std::vector<ConversationHit>> searchConversations(Services& services, const SearchConversationsParams& params,
                                                         std::stop_token stop) {
    const auto agentId =
        TRY(services.database.read([&](Transaction& tx) { return agents::find(tx, params.agent); })).id;
    for (const auto& conversation :
         TRY(services.database.read([&](Transaction& tx) { return conversation_index::stale(tx, agentId); }))) {
        // With a full disk, what is indexed already can still be found.
        const auto indexed = indexConversation(services, conversation, stop);
        TRY(indexed || indexed.error().code == ErrorCode::StorageFailed ? Status() : indexed);
    }
    return services.database.read(
        [&](Transaction& tx) { return conversation_index::search(tx, agentId, params.query); });
}

Result<ConversationExport> exportConversation(Services& services, const ConversationChoice& params) {
    constexpr std::size_t maxExportBytes = 100 * 1024 * 1024;
    const auto agent = TRY(services.database.read([&](Transaction& tx) { return agents::find(tx, params.agent); }));
    const auto conversation = TRY(services.database.read(
        [&](Transaction& tx) { return conversations::get(tx, agent.id, params.id.value_or(agent.conversationId)); }));
    ConversationExport result{conversation.title.empty() ? "Conversation with " + agent.name : conversation.title};
    result.markdown = fmt::format("# {}\n\n", result.title);
    bool agentSpeaks = false;
    for (const auto& block : TRY(shownBlocksOf(services, conversation))) {
        const bool isAgents = block.kind != BlockKind::User && block.kind != BlockKind::Mail;
        if (!std::exchange(agentSpeaks, isAgents) || !isAgents) {
            const auto other = block.kind == BlockKind::Mail && block.mail ? "Mail from " + block.mail->peer
                               : conversation.triggerId                    ? "Trigger"
                                                                           : "You";
            result.markdown += fmt::format("## {}, {}\n\n", isAgents ? agent.name : other, toIsoTime(block.time));
        }
        result.markdown += markdownOf(block);
        if (result.markdown.size() > maxExportBytes) {
            return fail(ErrorCode::LimitExceeded,
                        "The conversation is over the limit of 100 MiB for an export. Copy its transcript: {}",
                        conversation.path);
        }
    }
    result.markdown.pop_back();
    return result;
}

Result<Conversation> importConversation(Services& services, const ImportConversationParams& params) {
    constexpr std::size_t maxImportBytes = 256 * 1024 * 1024;
    const auto bytes = params.file.starts_with('/')
                           ? readFile(params.file, maxImportBytes)
                           : fail(ErrorCode::InvalidInput, "\"file\" must be an absolute path.");
    if (!bytes) {
        return fail(ErrorCode::InvalidInput, "{}", bytes.error().message);
    }
    const auto text = decodeTextFile(*bytes);
    TRY(checkPiTranscript(text, params.file));
    const staging::Place place(services.home);
    TRY(replaceFile(place.path(), text));
    const auto entries = TRY(Transcript(place.path()).load());
    const auto title = titleOf(entries);
    const auto tokens = ContextGauge({.messages = historyOf(entries)}).tokens();
    return services.database.write([&](Transaction& tx) -> Result<Conversation> {
        auto conversation = TRY(conversations::start(tx, TRY(agents::find(tx, params.agent)).id));
        conversation = TRY(conversations::rename(tx, conversation, title.empty() ? "Imported" : title));
        TRY(usage::setContextTokens(tx, conversation.id, tokens));
        TRY(agents::announce(tx, conversation.agentId));
        TRY(moveEntry(place.path(), conversation.path));
        tx.afterRollback([path = conversation.path] { removeTree(path); });
        return conversation;
    });
}

} // namespace bazilion
