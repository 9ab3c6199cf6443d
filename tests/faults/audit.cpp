#include "tests/faults/audit.h"

#include "core/protocol/files.h"
#include "core/text/strings.h"
#include "service/store/sql.h"

namespace bazilion::testing {
namespace {

using Tally = std::map<std::string, int>;

/// What the transcripts hold, all together.
struct Records {
    Tally entryIds;
    Tally mailIds;
    Tally mailTexts;
    Tally calls;
    Tally results;
    std::map<std::string, std::string> commandOfCall;
    Lines finishedCommands;
    Lines sentMailIds;
    Lines deliveredFileIds;

    void add(const Json& entry) {
        ++entryIds[stringAt(entry, "id")];
        for (const Json& mail : arrayAt(memberOf(entry, "data"), "mails")) {
            ++mailIds[stringAt(mail, "id")];
            ++mailTexts[stringAt(mail, "text")];
        }
        const Json& message = memberOf(entry, "message");
        for (const Json& part : arrayAt(message, "content")) {
            if (stringAt(part, "type") == "toolCall") {
                ++calls[stringAt(part, "id")];
                const auto& command = stringAt(part["arguments"], "command");
                commandOfCall[stringAt(part, "id")] = command.empty() ? "" : command.substr(2, command.find(';') - 2);
            }
        }
        if (stringAt(message, "role") == "toolResult") {
            addResult(message);
        }
    }

    void addResult(const Json& message) {
        const auto& call = stringAt(message, "toolCallId");
        ++results[call];
        if (flagAt(message, "isError")) {
            return;
        }
        const auto& tool = stringAt(message, "toolName");
        const auto& text = stringAt(message["content"][0], "text");
        if (tool == "bash") {
            finishedCommands.push_back(commandOfCall[call]);
        } else if (constexpr std::string_view label = "message_id: "; tool == "send_message") {
            sentMailIds.push_back(text.substr(text.find(label) + label.size(), 36));
        } else if (tool == "deliver_file") {
            deliveredFileIds.push_back(stringAt(message["details"]["delivered"], "id"));
        }
    }
};

class Audit {
public:
    explicit Audit(BusyTeam& team) : m_team(team), m_sql(must(Sql::open(team.service.home / "state.db"))) {}

    Lines run() {
        // First, since the trigger may start more work meanwhile, which the transcripts are then ahead by.
        const auto inputs = column("SELECT id FROM inputs WHERE state = 'done' AND source IN ('chat', 'trigger')");
        const auto mails = column("SELECT id FROM mail");
        checkDatabase();
        readTranscripts();
        for (const auto& id : inputs) {
            expectOnce(m_records.entryIds, id, "The input");
        }
        for (const auto& [id, isAcknowledged] : m_team.tasks) {
            expect(isAcknowledged, "The task " + id + " was refused.");
            expectOnce(m_records.entryIds, id, "The task");
        }
        checkTriggerRuns();
        checkMail(mails);
        checkCommands();
        checkResults();
        return m_broken;
    }

private:
    void expect(bool holds, const std::string& otherwise) {
        if (!holds) {
            m_broken.push_back(otherwise);
        }
    }

    void expectOnce(Tally& tally, const std::string& key, std::string_view what) {
        expect(tally[key] == 1, fmt::format("{} {} is there {} times.", what, key, tally[key]));
    }

    Lines column(std::string_view query) { return must(m_sql->column(query)); }

    void checkDatabase() {
        expect(column("PRAGMA integrity_check") == Lines{"ok"}, "The database is damaged.");
        expect(column("PRAGMA foreign_key_check").empty(), "A row refers to one that is missing.");
        expect(column("SELECT id FROM turns WHERE outcome = 'failed'").empty(), "A turn failed.");
        expect(column("SELECT id FROM inputs WHERE state = 'removed' AND source <> 'mail'").empty(),
               "An input was dropped.");
    }

    void readTranscripts() {
        const auto finished = column("SELECT id FROM conversations WHERE id NOT IN (SELECT conversation_id FROM inputs "
                                     "WHERE state IN ('waiting', 'started'))");
        for (const auto& agent : m_team.service.call(rpc::agentList).items) {
            for (const auto& conversation : m_team.service.call(rpc::conversationList, {agent.id}).items) {
                if (std::ranges::count(finished, conversation.id) > 0) {
                    readTranscript(conversation);
                }
            }
        }
    }

    void readTranscript(const Conversation& conversation) {
        const auto opened = m_team.service.refusal(rpc::chatHistory, {conversation.agentId, conversation.id});
        expect(opened == "succeeded", conversation.path + " does not open: " + opened);
        const auto bytes = fileBytes(conversation.path);
        for (const auto line : splitLines(bytes)) {
            const auto entry = parseJson(line);
            expect(entry.has_value(), conversation.path + " has a damaged line.");
            m_records.add(entry.value_or(Json::object()));
        }
    }

    void checkMail(const Lines& stored) {
        for (const auto& ids : {stored, m_records.sentMailIds}) {
            for (const auto& id : ids) {
                expectOnce(m_records.mailIds, id, "The mail");
            }
        }
        for (const auto& [text, count] : m_records.mailTexts) {
            expect(count == 1 || !text.starts_with("mail-"), text + " was sent twice.");
        }
        for (const auto& approval : m_team.service.call(rpc::approvalList, {.limit = 100000}).items) {
            expect(approval.status == ApprovalStatus::Delivered, "The approval " + approval.id + " is not delivered.");
            expectOnce(m_records.mailTexts, approval.text, "The approved");
        }
    }

    /// The newest only, since a trigger's history is bounded.
    void checkTriggerRuns() {
        expect(!m_team.triggerRuns.empty(), "The trigger has not run.");
        for (const auto time : m_team.triggerRuns | std::views::reverse | std::views::take(100)) {
            const auto input = must(m_sql->value<std::string>(
                "SELECT input_id FROM occurrences WHERE due_at = ? AND input_id IS NOT NULL", time));
            expectOnce(m_records.entryIds, input.value_or(toIsoTime(time)), "The trigger's run");
        }
    }

    void checkCommands() {
        Tally runs;
        const auto log = fileBytes(m_team.project() / "runs");
        for (const auto line : splitLines(log)) {
            expect(++runs[std::string(trimmed(line))] == 1, fmt::format("{} ran twice.", trimmed(line)));
        }
        expect(!m_records.finishedCommands.empty(), "No command has run.");
        for (const auto& command : m_records.finishedCommands) {
            expectOnce(runs, command, "The line of");
        }
        for (const auto& [call, count] : m_records.calls) {
            expectOnce(m_records.results, call, "The result of");
        }
    }

    void checkResults() {
        for (const auto& id : m_records.deliveredFileIds) {
            const auto result = m_team.service.client.await(rpc::resultGet, {id});
            const auto shown = result ? toText(toJson(*result)) : errorOf(result);
            expect(shown.contains("command-"), "A delivered file is lost: " + shown);
        }
    }

    BusyTeam& m_team;
    std::unique_ptr<Sql> m_sql;
    Records m_records;
    Lines m_broken;
};

} // namespace

Lines brokenPromises(BusyTeam& team) {
    return Audit(team).run();
}

} // namespace bazilion::testing
