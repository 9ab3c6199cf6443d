#include "core/text/strings.h"
#include "service/domain/lifecycle/members.h"
#include "service/domain/mcp/mcp_import.h"
#include "service/domain/policy/policies.h"
#include "service/domain/skills/skill_file.h"
#include "service/domain/templates/template_files.h"
#include "service/engine/compaction.h"
#include "service/engine/history.h"
#include "service/engine/tokens.h"
#include "service/providers/wire/dialect.h"
#include "service/turns/chat_window.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

namespace bazilion::fuzz {
namespace {

using testing::must;

void requirePairedCalls(const std::vector<MessagePtr>& history) {
    std::deque<std::string> open;
    for (const auto& message : history) {
        if (message->role == Role::ToolResult) {
            require(!open.empty() && open.front() == message->callId, "a result lacks its call");
            open.pop_front();
            continue;
        }
        require(open.empty(), "a call lacks its result");
        if (message->role == Role::Assistant) {
            std::ranges::transform(message->all<ToolCall>(), std::back_inserter(open), &ToolCall::id);
        }
    }
    require(open.empty(), "the last call lacks its result");
}

void writeRequests(const std::vector<MessagePtr>& history) {
    for (const auto api : {WireApi::OpenaiChat, WireApi::OpenaiResponses, WireApi::Anthropic, WireApi::Google}) {
        const auto& dialect = dialectOf(api);
        const auto writer = dialect.writer({"p", api}, {std::string(dialect.transcriptName), "p", "m"}, {});
        require(Json::accept(writer->body({"Be brief.", history})), "a request is not JSON");
    }
}

/// A home with the Team "demo", which no import changes.
struct ImportingHome {
    ImportingHome() {
        must(database->write(template_files::addBuiltIns));
        must(database->write([](Transaction& tx) { return lifecycle::addTeam(tx, {.slug = "demo"}); }));
    }

    testing::Scratch scratch;
    Clock clock;
    EventBus events;
    std::unique_ptr<Database> database = must(Database::open({scratch.path()}, clock, events));
};

template <class T>
void requireClearOutcome(const Result<T>& outcome) {
    require(outcome || (outcome.error().code != ErrorCode::Internal &&
                        outcome.error().code != ErrorCode::StorageFailed && !outcome.error().message.empty()),
            "a bad file is reported as a fault of ours");
}

Status importAndExport(Transaction& tx, const std::string& text) {
    requireClearOutcome(policies::importFile(tx, {"demo", text}));
    const auto imported = template_files::importFile(tx, {text, true});
    requireClearOutcome(imported);
    if (imported) {
        const auto exported = must(template_files::exportFile(tx, {imported->id}));
        require(must(template_files::importFile(tx, {exported.text})).differences.empty(),
                "a template differs from its own export");
    }
    return fail(ErrorCode::Cancelled, "Rolled back.");
}

} // namespace

void transcript(std::string_view bytes) {
    static const testing::Scratch scratch;
    const auto path = scratch / "conversation.jsonl";
    testing::putFile(path, bytes);
    Transcript file(path);
    const auto window = must(ChatWindow::load(file, [](const ChatWindow& /*window*/) { return false; }));
    const auto history = historyOf(window.entries());
    requirePairedCalls(history);
    writeRequests(history);
    must(pageOf(window.shown(), std::nullopt, 3, View::Chat));
    for (const auto& block : blocksOf(window.entries(), View::Audit)) {
        require(fromJson<ChatBlock>(must(parseJson(toText(toJson(block))))).has_value(),
                "a client cannot read a block");
    }
    const Compaction compaction(window.entries(), 2048, 0);
    require(compaction.request().estimatedTokens < 2048, "the request for a summary does not fit");
    require(ContextGauge({.messages = history}).estimate() >= 0, "the context holds fewer than no tokens");

    const Entry added{"added-last", {}, std::make_shared<Message>(Message{.parts = {TextPart{"hi"}}})};
    must(file.append({&added, 1}, "/work"));
    const auto after = must(Transcript(path).load());
    require(after.size() == window.entries().size() + 1 && after.back().id == added.id,
            "an entry is lost when another is appended");
}

void imports(std::string_view bytes) {
    static const ImportingHome home;
    const auto text = decodeTextFile(bytes);
    requireClearOutcome(mcp_servers::parseBlock(text));
    skill_file::parse(text);
    // The database's thread must not see an exception.
    std::exception_ptr broken;
    std::ignore = home.database->write([&](Transaction& tx) -> Status {
        try {
            return importAndExport(tx, text);
        } catch (const std::exception& error) {
            broken = std::current_exception();
            return fail(ErrorCode::Internal, "{}", error.what());
        }
    });
    if (broken) {
        std::rethrow_exception(broken);
    }
}

} // namespace bazilion::fuzz
