#include "service/turns/chat_blocks.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/checkpoints/changed_files.h"
#include "service/tools/mail/mail_tools.h"
#include "service/tools/person/person_tools.h"

#include <algorithm>

namespace bazilion {
namespace {

Json withShortStrings(Json value) {
    constexpr std::size_t maxShownBytes = 16 * 1024;
    if (value.is_structured()) {
        for (Json& member : value) {
            member = withShortStrings(std::move(member));
        }
    } else if (value.is_string() && value.get_ref<const std::string&>().size() > maxShownBytes) {
        return fmt::format("{}…", utf8Prefix(value.get_ref<const std::string&>(), maxShownBytes));
    }
    return value;
}

std::optional<std::int64_t> numberIn(const Json& details, std::string_view name) {
    return memberOf(details, name).is_number_integer() ? std::optional(integerAt(details, name)) : std::nullopt;
}

bool isToolResult(const Entry& entry) {
    return entry.message && entry.message->role == Role::ToolResult;
}

/// The user's message that a block shows, or the result of its call.
MessagePtr messageBehind(std::span<const Entry> entries, std::string_view blockId) {
    const auto entry = std::ranges::find(entries, blockId.substr(0, blockId.find(':')), &Entry::id);
    if (entry == entries.end() || !entry->message || entry->message->role == Role::User) {
        return entry == entries.end() ? nullptr : entry->message;
    }
    const auto& parts = entry->message->parts;
    auto result = std::next(entry);
    // Results follow their reply in the order of its calls.
    for (std::size_t index = 0; index < parts.size() && result != entries.end() && isToolResult(*result); ++index) {
        if (!std::holds_alternative<ToolCall>(parts[index])) {
            continue;
        }
        if (blockId == fmt::format("{}:{}", entry->id, index)) {
            return result->message;
        }
        ++result;
    }
    return nullptr;
}

class Projection {
public:
    explicit Projection(View view) : m_view(view) {}
    void add(const Entry& entry) {
        if (!isToolResult(entry)) {
            m_openCalls.clear();
        }
        if (!entry.message) {
            addFact(entry);
        } else if (entry.message->role == Role::User) {
            addUserMessage(entry);
        } else if (entry.message->role == Role::Assistant) {
            addReply(entry.id, *entry.message);
        } else if (const auto call = std::ranges::find(m_openCalls, entry.message->callId, &OpenCall::id);
                   call != m_openCalls.end()) {
            applyResult(m_blocks[call->block], *entry.message);
            m_openCalls.erase(call);
        }
    }

    std::vector<ChatBlock> take() { return std::move(m_blocks); }

private:
    struct OpenCall {
        std::string id;
        std::size_t block;
    };

    void addUserMessage(const Entry& entry) {
        const auto& message = *entry.message;
        auto text = message.text();
        if (const auto texts = message.all<TextPart>(); !m_attachments.empty() && m_view == View::Chat) {
            text = texts.size() > 1 ? texts.front()->text : "";
        }
        m_blocks.push_back({.id = entry.id,
                            .kind = BlockKind::User,
                            .text = std::move(text),
                            .time = entry.time,
                            .attachments = std::exchange(m_attachments, {}),
                            .imageCount = std::ssize(message.all<ImagePart>())});
    }

    void addFact(const Entry& entry) {
        if (entry.factType == fact::reasoning) {
            m_reasoningMs = numberIn(entry.fact, "durationMs");
        } else if (entry.factType == fact::attachments) {
            m_attachments = fromJson<std::vector<Attachment>>(arrayAt(entry.fact, "items")).value_or(m_attachments);
        } else if (entry.factType == fact::turnEnd) {
            const auto kind = enumFromName<NoticeKind>(stringAt(entry.fact, "outcome")).value_or(NoticeKind::Failed);
            m_blocks.push_back(noticeBlock(entry.id, entry.time, kind, stringAt(entry.fact, "error")));
        } else if (entry.factType == fact::warning) {
            m_blocks.push_back(noticeBlock(entry.id, entry.time, NoticeKind::Warning, stringAt(entry.fact, "text")));
        } else if (entry.factType == fact::checkpoint) {
            addChanges(entry);
        } else if (entry.factType == fact::compaction) {
            addCompaction(entry);
        } else if (entry.factType == fact::veil && m_view == View::Chat) {
            m_blocks.push_back(
                fromJson<ChatBlock>(entry.fact).value_or(noticeBlock(entry.id, entry.time, NoticeKind::Withheld, "")));
        } else if (entry.factType == fact::mail && m_view == View::Chat) {
            addMail(entry);
        }
    }

    /// A summary may tell what the policy has kept out of the chat, so only the audit shows it.
    void addCompaction(const Entry& entry) {
        auto& block = m_blocks.emplace_back(noticeBlock(entry.id, entry.time, NoticeKind::Compaction, {}));
        if (m_view == View::Audit) {
            block.text = stringAt(entry.fact, "summary");
            block.isSummary = true;
        } else {
            block.text =
                fmt::format("Compacted from about {} tokens. The model now has a summary of the older messages, "
                            "and the transcript keeps them all.",
                            integerAt(entry.fact, "tokensBefore"));
        }
    }

    void addChanges(const Entry& entry) {
        if (auto checkpoint = fromJson<Checkpoint>(entry.fact)) {
            m_blocks.push_back(
                noticeBlock(entry.id, entry.time, NoticeKind::Changes, changed_files::inWords(*checkpoint)));
            m_blocks.back().checkpoint = std::move(*checkpoint);
        }
    }

    void addMail(const Entry& entry) {
        std::size_t index = 0;
        for (const Json& mail : arrayAt(entry.fact, "mails")) {
            m_blocks.push_back(
                {.id = fmt::format("{}:{}", entry.id, index++),
                 .kind = BlockKind::Mail,
                 .text = stringAt(mail, "text"),
                 .time = entry.time,
                 .mail = MailActivity{.peer = stringAt(mail, "from"), .messageId = stringAt(mail, "id")}});
        }
    }

    void addReply(const std::string& entryId, const Message& reply) {
        for (std::size_t index = 0; index < reply.parts.size(); ++index) {
            auto block = blockOfPart(entryId, reply, index, m_view);
            if (!block) {
                continue;
            }
            if (const auto* call = std::get_if<ToolCall>(&reply.parts[index])) {
                m_openCalls.push_back({call->id, m_blocks.size()});
            } else if (block->kind == BlockKind::Reasoning) {
                block->durationMs = std::exchange(m_reasoningMs, std::nullopt);
            }
            m_blocks.push_back(std::move(*block));
        }
        m_reasoningMs.reset();
        if (reply.stopReason == StopReason::Length && m_openCalls.empty()) {
            m_blocks.push_back(noticeBlock(entryId + ":length", reply.time, NoticeKind::Length,
                                           "The model stopped at its output limit. Ask it to go on."));
        }
    }

    View m_view;
    std::vector<ChatBlock> m_blocks;
    std::vector<OpenCall> m_openCalls;
    std::optional<std::int64_t> m_reasoningMs;
    std::vector<Attachment> m_attachments;
};

} // namespace

std::vector<ChatBlock> blocksOf(std::span<const Entry> entries, View view) {
    Projection projection(view);
    for (const auto& entry : entries) {
        projection.add(entry);
    }
    return projection.take();
}

std::optional<ChatBlock> blockOfPart(const std::string& entryId, const Message& reply, std::size_t index, View view) {
    ChatBlock block{.id = fmt::format("{}:{}", entryId, index), .time = reply.time};
    const auto& part = reply.parts[index];
    if (const auto* call = std::get_if<ToolCall>(&part)) {
        block.kind = BlockKind::Tool;
        block.state = BlockState::Pending;
        block.tool = ToolActivity{.name = call->name, .arguments = withShortStrings(call->arguments)};
        if (view == View::Chat && asciiLower(call->name) == mail_tools::sendName) {
            block.tool->arguments = {{"to", headline(stringAt(call->arguments, "to"), 200)}};
        }
        return block;
    }
    if (const auto* thinking = std::get_if<ThinkingPart>(&part)) {
        block.kind = BlockKind::Reasoning;
        block.text = thinking->text;
    } else if (const auto* text = std::get_if<TextPart>(&part)) {
        block.text = text->text;
    }
    return trimmed(block.text).empty() ? std::nullopt : std::optional(std::move(block));
}

void applyResult(ChatBlock& call, const Message& result) {
    const Json& details = result.details;
    call.state = result.isError ? BlockState::Failed : BlockState::Done;
    if (flagAt(details, "interrupted")) {
        call.state = BlockState::Interrupted;
    }
    call.text = result.text();
    call.durationMs = numberIn(details, "durationMs");
    auto& tool = call.tool.value();
    tool.diff = details.contains("hunks") ? std::optional(stringAt(details, "hunks")) : std::nullopt;
    tool.linesAdded = numberIn(details, "linesAdded");
    tool.linesRemoved = numberIn(details, "linesRemoved");
    tool.count = numberIn(details, "count");
    tool.exitCode = numberIn(details, "exitCode");
    tool.request.reset();
    call.imageCount = std::ssize(result.all<ImagePart>());
    call.question.reset();
    if (details.contains(person_tools::questionDetail)) {
        call.question = fromJson<Question>(details.at(person_tools::questionDetail)).value_or(Question());
    }
    if (details.contains(person_tools::fileDetail)) {
        call.results = {fromJson<DeliveredFile>(details.at(person_tools::fileDetail)).value_or(DeliveredFile())};
    }
    if (details.contains(mail_tools::sentDetail)) {
        call.mail = fromJson<MailActivity>(details.at(mail_tools::sentDetail)).value_or(MailActivity());
    }
}

Result<ImageData> imageOf(std::span<const Entry> entries, std::string_view blockId, std::int64_t index) {
    const auto message = messageBehind(entries, blockId);
    const auto images = message ? message->all<ImagePart>() : std::vector<const ImagePart*>();
    if (index < 0 || index >= std::ssize(images)) {
        return fail(ErrorCode::NotFound, "This chat has no image {} in a block \"{}\". Read the chat again.", index,
                    headline(blockId, 80));
    }
    const auto* image = images[static_cast<std::size_t>(index)];
    return ImageData{image->mimeType, image->base64};
}

Result<BlockPage> pageOf(std::span<const Entry> entries, const std::optional<std::string>& before, std::size_t limit,
                         View view) {
    constexpr std::size_t maxPageBytes = 8 * 1024 * 1024;
    if (before) {
        const auto entryId = before->substr(0, before->find(':'));
        auto end = std::ranges::find(entries.rbegin(), entries.rend(), entryId, &Entry::id).base();
        if (end == entries.begin()) {
            return fail(ErrorCode::NotFound, "This chat has no block \"{}\". Read it again from its end.",
                        headline(*before, 80));
        }
        entries = {entries.begin(), std::find_if_not(end, entries.end(), isToolResult)};
    }
    std::vector<ChatBlock> blocks;
    for (std::size_t window = 0; blocks.size() <= limit && window < entries.size();) {
        window = std::min(entries.size(), 2 * (window + limit));
        blocks = blocksOf(entries.last(window), view);
        blocks.erase(std::ranges::find(blocks, before.value_or(""), &ChatBlock::id), blocks.end());
    }
    auto first = blocks.end();
    for (std::size_t bytes = 0;
         first != blocks.begin() && std::cmp_less(blocks.end() - first, limit) && bytes < maxPageBytes;) {
        bytes += (--first)->text.size();
    }
    return BlockPage{{std::make_move_iterator(first), std::make_move_iterator(blocks.end())}, first != blocks.begin()};
}

} // namespace bazilion
