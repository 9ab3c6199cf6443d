#include "app/cli/chat/interactive.h"

#include "app/cli/chat/attachments.h"
#include "app/cli/chat/follower.h"
#include "app/cli/chat/team_watch.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/line_editor.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/attention.h"
#include "app/cli/views/spend.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

void printChatHelp() {
    Table()
        .add({"/new", "Start an empty conversation"})
        .add({"/context", "Show how full the context is, and the cost"})
        .add({"/compact", "Have the model summarise the older messages"})
        .add({"/attach FILE", "Send a file or an image with the next message"})
        .add({"/detach", "Send none after all"})
        .add({"/continue", "Take up a turn that failed or was interrupted"})
        .add({"/retry", "Try a message again that could not start"})
        .add({"/approvals", "Decide on what the Team's policy holds"})
        .add({"/model [PROVIDER:MODEL]", "Show or change the Agent's model"})
        .add({"/quit, Ctrl-D", "Leave. A running turn goes on"})
        .add({"Ctrl-C", "Cancel the turn, or clear the line"})
        .print({}, err());
}

/// "/new" is one; a message that starts with a path such as "/etc/hosts" is not.
bool isSlashCommand(std::string_view word) {
    return word.size() > 1 && word.front() == '/' &&
           std::ranges::all_of(word.substr(1), [](unsigned char letter) { return std::isalpha(letter) != 0; });
}

class InteractiveChat {
public:
    InteractiveChat(Session& session, const Agent& agent, std::vector<AttachParams> attachments)
        : m_session(session), m_agent(agent), m_follower(session, agent, ChatFollower::Scope::Chat),
          m_team(session, agent), m_attachments(std::move(attachments)) {}

    Result<Exit> run() {
        const Interrupts interrupts;
        TRY(m_follower.subscribe());
        auto step = join();
        while (!m_quits && !m_follower.personLeft()) {
            if (!step && !m_session.client.isOpen()) {
                return std::unexpected(step.error());
            }
            if (!step) {
                m_session.reportError(step.error());
            }
            step = hasNews() ? showNews() : prompt();
        }
        out().endLine();
        err().endLine();
        return Exit::Done;
    }

private:
    Status join() {
        err().write(m_agent.name, Style::Bold);
        err().line(
            fmt::format(" in {}, with {}. /help lists the commands; Ctrl-D leaves.", m_agent.teamId, m_agent.model),
            Style::Dim);
        const auto [history, input] = TRY(m_follower.showRecent());
        for (const auto& block : history.blocks) {
            if (block.kind == BlockKind::User) {
                m_editor.remember(block.text);
            }
        }
        if (!m_attachments.empty()) {
            showAttached();
        }
        if (input.state == InputState::Started) {
            return showNews();
        }
        err().line(
            fmt::format("Turns are {}, and commands run {}.", nameOf(history.turnKind), placeOf(history.sandbox)),
            Style::Dim);
        mentionPause(m_session, m_agent.id);
        if (m_agent.canContinue) {
            err().line("/continue takes up the last turn.", Style::Dim);
        }
        TRY(m_session.call(rpc::agentMarkRead, {m_agent.id, history.conversationId}));
        return {};
    }

    /// Asking either may read events that are meant for the other.
    bool hasNews() {
        do {
            if (m_team.hasNews() || m_follower.hasNews()) {
                return true;
            }
        } while (m_team.isStale());
        return false;
    }

    Status showNews() {
        if (const auto end = TRY(m_follower.showNews())) {
            closeTurn(*end);
        }
        m_team.showNews();
        return {};
    }

    Status prompt() {
        const auto line = m_editor.read("> ", {m_session.client.descriptor(), [this] { return hasNews(); }});
        m_quits = line.outcome == LineEditor::Outcome::Ended;
        const auto text = trimmed(line.text);
        if (text.empty()) {
            return {};
        }
        m_editor.remember(line.text);
        const auto word = text.substr(0, text.find(' '));
        if (isSlashCommand(word) && line.text.starts_with('/')) {
            return runSlashCommand(asciiLower(word), std::string(trimmed(text.substr(word.size()))));
        }
        m_agent = TRY(m_session.call(rpc::agentGet, {m_agent.id}));
        const auto input =
            TRY(m_session.call(rpc::chatSend, {.agent = m_agent.id, .text = line.text, .attachments = m_attachments}));
        m_attachments.clear();
        if (input.state != InputState::Held) {
            explainWait(m_agent);
        }
        return follow(input);
    }

    Status runSlashCommand(const std::string& name, const std::string& argument) {
        if (name == "/quit" || name == "/exit") {
            m_quits = true;
        } else if (name == "/help") {
            printChatHelp();
        } else if (name == "/new") {
            TRY(m_session.call(rpc::conversationNew, {m_agent.id}));
            err().line("A new conversation has begun.", Style::Dim);
        } else if (name == "/context") {
            err().line(describeMeter(TRY(m_session.call(rpc::conversationContext, {m_agent.id}))), Style::Dim);
        } else if (name == "/compact") {
            TRY(m_follower.follow(TRY(m_session.call(rpc::agentCompact, {m_agent.id})).id));
        } else if (name == "/attach") {
            TRY(argument.empty() ? Status() : addAttachment(m_attachments, droppedPath(argument)));
            showAttached();
        } else if (name == "/detach") {
            m_attachments.clear();
            showAttached();
        } else if (name == "/continue") {
            return follow(TRY(m_session.call(rpc::chatContinue, {m_agent.id})));
        } else if (name == "/retry") {
            return retry();
        } else if (name == "/approvals") {
            return m_team.decideApprovals();
        } else if (name == "/model") {
            m_agent = TRY(argument.empty() ? m_session.call(rpc::agentGet, {m_agent.id})
                                           : m_session.call(rpc::agentEdit, {.agent = m_agent.id, .model = argument}));
            err().line(fmt::format("The model is {}.", m_agent.model), Style::Dim);
        } else {
            return fail(ErrorCode::InvalidInput,
                        "There is no command {}. See /help, or put a space first to send it as a message.", name);
        }
        return {};
    }

    void showAttached() const {
        const auto paths = m_attachments | std::views::transform(&AttachParams::path);
        err().line(paths.empty() ? "Nothing is attached. /attach FILE adds a file to the next message."
                                 : fmt::format("The next message takes along: {}", fmt::join(paths, ", ")),
                   Style::Dim);
    }

    Status retry() {
        const auto queue = TRY(m_session.call(rpc::queueList, {m_agent.id})).items;
        const auto parked = std::ranges::find(queue, InputState::Parked, &Input::state);
        if (parked == queue.end()) {
            return fail(ErrorCode::NotFound, "No message is parked. After a turn that failed, use /continue.");
        }
        return follow(TRY(m_session.call(rpc::queueRetry, {parked->id})));
    }

    Status follow(const Input& input) {
        m_team.skip(input.id);
        if (input.state == InputState::Held) {
            err().line(heldMessageNote(input, Place::Chat), Style::Warning);
        } else {
            closeTurn(TRY(m_follower.follow(input.id)));
        }
        return {};
    }

    static void closeTurn(const TurnEnd& end) {
        if (end.inputKept) {
            err().line("The message is kept. /retry tries it again.", Style::Dim);
        } else if (end.outcome == TurnOutcome::Failed) {
            err().line("/continue takes the turn up again.", Style::Dim);
        }
        err().line();
    }

    Session& m_session;
    Agent m_agent;
    ChatFollower m_follower;
    TeamWatch m_team;
    std::vector<AttachParams> m_attachments;
    LineEditor m_editor;
    bool m_quits = false;
};

} // namespace

Result<Exit> chatInteractively(Session& session, const Agent& agent, std::vector<AttachParams> attachments) {
    return InteractiveChat(session, agent, std::move(attachments)).run();
}

} // namespace bazilion::cli
