#include "core/rows/block_view.h"

#include "core/rows/card_view.h"
#include "core/rows/changes_view.h"
#include "core/rows/mail_view.h"
#include "core/rows/markdown.h"
#include "core/rows/service_text.h"
#include "core/rows/words.h"
#include "core/text/strings.h"

#include <QLocale>

namespace bazilion {
namespace {

/// A line for each argument, with strings as they are.
std::string argumentLines(const Json& arguments) {
    if (!arguments.is_object()) {
        return toText(arguments);
    }
    std::string lines;
    for (const auto& [name, value] : arguments.items()) {
        lines += name + ": " + (value.is_string() ? value.get<std::string>() : toText(value)) + '\n';
    }
    return withVisibleControls(lines);
}

Json fact(const QString& text, const char* tone = "") {
    return {{"text", text.toStdString()}, {"tone", tone}};
}

} // namespace

Json BlockView::of(const ChatBlock& block) {
    Json row{{"id", block.id}, {"kind", nameOf(block.kind)}, {"state", nameOf(block.state)}};
    if (block.kind == BlockKind::Text) {
        row["html"] = markdownToHtml(block.text);
    }
    row["text"] = block.text;
    if (block.kind == BlockKind::User) {
        row["title"] =
            block.state == BlockState::Pending ? tr("Sending…").toStdString() : clockText(block.time).toStdString();
    } else if (block.kind == BlockKind::Reasoning) {
        addReasoning(row, block);
    } else if (block.kind == BlockKind::Notice) {
        addNotice(row, block);
    } else if (block.kind == BlockKind::Mail) {
        MailView::addReceived(row, block);
    } else if (block.tool) {
        addTool(row, block);
    }
    CardView::add(row, block);
    return row;
}

Json BlockView::historyChange(std::string_view type, const ChatHistory& history) {
    auto rows = Json::array();
    for (const auto& block : history.blocks) {
        rows.push_back(of(block));
    }
    return {{"type", type}, {"rows", std::move(rows)}, {"hasOlder", history.hasOlder}};
}

bool BlockView::mayGrow(const ChatBlock& block) {
    return block.state == BlockState::Pending || block.state == BlockState::Waiting ||
           block.state == BlockState::Running;
}

void BlockView::addReasoning(Json& row, const ChatBlock& block) {
    const auto finished = block.durationMs ? tr("Thought for %1").arg(duration(*block.durationMs)) : tr("Thought");
    row["title"] = (block.state == BlockState::Running ? tr("Thinking") : finished).toStdString();
    row["icon"] = "lightbulb";
    row["html"] = markdownToHtml(block.text);
}

void BlockView::addNotice(Json& row, const ChatBlock& block) {
    const auto describe = [&](const char* icon, const char* tone, const QString& title) {
        row.update({{"icon", icon}, {"tone", tone}, {"title", title.toStdString()}});
    };
    if (!block.isSummary.value_or(false)) {
        row["text"] = serviceText(block.text).toStdString();
    }
    switch (block.notice.value_or(NoticeKind::Failed)) {
    case NoticeKind::Retry: describe("refresh-cw", "warning", tr("The model did not answer")); break;
    case NoticeKind::Length: describe("triangle-alert", "warning", tr("The reply was cut short")); break;
    case NoticeKind::Failed: describe("circle-alert", "danger", tr("The turn failed")); break;
    case NoticeKind::Cancelled: describe("circle-stop", "quiet", tr("Stopped")); break;
    case NoticeKind::Interrupted: describe("triangle-alert", "warning", tr("The turn was interrupted")); break;
    case NoticeKind::Compaction:
        describe("fold-vertical", "plain", block.state == BlockState::Running ? tr("Compacting…") : tr("Compacted"));
        break;
    case NoticeKind::Warning: describe("triangle-alert", "warning", tr("Warning")); break;
    case NoticeKind::Snapshot: describe("history", "plain", tr("Preparing Undo…")); break;
    case NoticeKind::Changes: row["changes"] = ChangesView::cardOf(block.checkpoint.value_or(Checkpoint())); break;
    case NoticeKind::Held:
    case NoticeKind::Withheld: MailView::addKept(row, block); break;
    }
    if (block.retryAt) {
        row["deadline"] = block.retryAt->time_since_epoch().count();
    }
}

void BlockView::addTool(Json& row, const ChatBlock& block) {
    struct Words {
        const char* icon;
        const char* subject;
        QString done;
        QString otherwise;
    };
    const std::map<std::string_view, Words> known{
        {"read", {"file-text", "path", tr("Read", "past tense"), tr("Read", "a tool's name")}},
        {"edit", {"pencil", "path", tr("Edited"), tr("Edit")}},
        {"write", {"file-plus", "path", tr("Wrote"), tr("Write")}},
        {"bash", {"terminal", "command", tr("Ran"), tr("Run")}},
        {"grep", {"text-search", "pattern", tr("Searched for"), tr("Search for")}},
        {"find", {"search", "pattern", tr("Looked for"), tr("Look for")}},
        {"ls", {"folder", "path", tr("Listed"), tr("List")}},
        {"send_message", {"mail", "to", tr("Mail to"), tr("Mail to")}},
        {"read_inbox", {"inbox", "", tr("Checked its inbox"), tr("Check its inbox")}},
        {"wait_for_reply", {"clock", "", tr("Waited for a reply"), tr("Wait for a reply")}},
        {"approval_status", {"hand", "", tr("Checked an approval"), tr("Check an approval")}},
        {"user_md_get", {"user", "", tr("Read USER.md", "past tense"), tr("Read USER.md")}},
        {"user_md_write", {"user", "", tr("Updated USER.md"), tr("Update USER.md")}},
        {"memory_write", {"book-open", "key", tr("Remembered"), tr("Remember")}},
        {"memory_read", {"book-open", "key", tr("Recalled"), tr("Recall")}},
        {"memory_search", {"book-open", "query", tr("Searched memory for"), tr("Search memory for")}},
        {"memory_list", {"book-open", "", tr("Listed the Team's notes"), tr("List the Team's notes")}},
        {"home_read", {"file-text", "name", tr("Read its own", "past tense"), tr("Read its own")}},
        {"home_write", {"pencil", "name", tr("Wrote its own"), tr("Write its own")}},
        {"home_list", {"folder", "", tr("Listed its own files"), tr("List its own files")}},
        {"deliver_file", {"package", "path", tr("Handed over"), tr("Hand over")}},
        {"web_fetch", {"globe", "url", tr("Fetched"), tr("Fetch")}},
        {"web_search", {"search", "query", tr("Searched the web for"), tr("Search the web for")}},
        {"browser_navigate", {"globe", "url", tr("Opened"), tr("Open")}},
        {"browser_snapshot", {"globe", "", tr("Read the page", "past tense"), tr("Read the page")}},
        {"browser_click", {"globe", "ref", tr("Clicked"), tr("Click")}},
        {"browser_type", {"globe", "text", tr("Typed"), tr("Type")}},
        {"browser_fill_form", {"globe", "", tr("Filled in a form"), tr("Fill in a form")}},
        {"browser_select", {"globe", "ref", tr("Chose in"), tr("Choose in")}},
        {"browser_hover", {"globe", "ref", tr("Pointed at"), tr("Point at")}},
        {"browser_press_key", {"globe", "key", tr("Pressed"), tr("Press")}},
        {"browser_go_back", {"globe", "", tr("Went back"), tr("Go back")}},
        {"browser_tabs", {"globe", "op", tr("Tabs"), tr("Tabs")}},
        {"browser_take_screenshot", {"image", "", tr("Took a screenshot"), tr("Take a screenshot")}},
        {"browser_console", {"globe", "", tr("Checked the console"), tr("Check the console")}},
        {"browser_network", {"globe", "", tr("Checked the requests"), tr("Check the requests")}},
        {"ask_user", {"message-circle-question", "prompt", tr("Asked"), tr("Ask")}},
    };
    const auto& tool = *block.tool;
    const auto found = known.find(tool.name);
    const auto name =
        tool.name.starts_with("mcp__") ? toQString(tool.name).mid(5).replace("__", " · ") : toQString(tool.name);
    const auto words = found != known.end() ? found->second : Words{"wrench", "", name, name};
    const auto& subject = stringAt(tool.arguments, words.subject);
    const auto shortSubject = headline(subject, 300);
    row["icon"] = words.icon;
    row["title"] = (block.state == BlockState::Done || tool.exitCode ? words.done : words.otherwise).toStdString();
    row["subject"] = withVisibleControls(shortSubject);
    row["facts"] = toolFacts(block);
    if (tool.diff && !tool.diff->empty()) {
        row["diff"] = *tool.diff;
        row["path"] = subject;
    } else if (!tool.arguments.empty()) {
        row["arguments"] = argumentLines(tool.arguments);
    }
    if (tool.request && block.state == BlockState::Waiting) {
        row["request"] = requestCard(*tool.request);
    }
    if (block.mail) {
        MailView::addSent(row, *block.mail);
    }
}

Json BlockView::toolFacts(const ChatBlock& block) {
    const auto& tool = *block.tool;
    auto facts = Json::array();
    if (tool.exitCode) {
        facts.push_back(fact(tr("exit %1").arg(*tool.exitCode), *tool.exitCode == 0 ? "success" : "danger"));
    } else if (block.state != BlockState::Done) {
        const QStringList states{tr("waiting"), tr("needs you"), tr("running"), {}, tr("failed"), tr("interrupted")};
        const std::array tones{"", "warning", "accent", "", "danger", "warning"};
        const auto state = static_cast<int>(block.state);
        facts.push_back(fact(states.at(state), tones.at(state)));
    } else if (tool.linesAdded || tool.linesRemoved) {
        facts.push_back(fact(QString("+%1").arg(tool.linesAdded.value_or(0)), "success"));
        facts.push_back(fact(QString("−%1").arg(tool.linesRemoved.value_or(0)), "danger"));
    } else if (tool.count) {
        facts.push_back(fact(toolCount(tool)));
    }
    if (block.durationMs && (tool.exitCode || *block.durationMs >= 1000)) {
        facts.push_back(fact((facts.empty() ? "" : "· ") + duration(*block.durationMs)));
    }
    return facts;
}

QString BlockView::toolCount(const ToolActivity& tool) {
    const auto count = static_cast<int>(*tool.count);
    if (tool.name == "grep") {
        return tr("%n match(es)", nullptr, count);
    }
    if (tool.name == "find") {
        return tr("%n file(s)", nullptr, count);
    }
    return tool.name == "ls" ? tr("%n item(s)", nullptr, count) : tr("%n line(s)", nullptr, count);
}

QString BlockView::placeOf(const CommandRequest& request) {
    return request.sandbox == SandboxKind::Off ? tr("Runs on this computer in %1").arg(shortPath(request.directory))
                                               : tr("Runs in the %1 sandbox").arg(sandboxName(request.sandbox));
}

Json BlockView::requestCard(const CommandRequest& request) {
    return {{"id", request.id},
            {"command", withVisibleControls(request.command)},
            {"excerpt", withVisibleControls(request.excerpt)},
            {"reason", serviceText(request.reason).toStdString()},
            {"place", placeOf(request).toStdString()},
            {"deadline", request.expiresAt.time_since_epoch().count()}};
}

QString BlockView::duration(std::int64_t milliseconds) {
    const auto seconds = milliseconds / 1000;
    if (seconds >= 60) {
        return tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    }
    const auto rounded = static_cast<double>(std::max<std::int64_t>(milliseconds, 100)) / 1000;
    return tr("%1 s").arg(QLocale().toString(rounded, 'f', seconds < 10 ? 1 : 0));
}

Json BlockView::pageStrings() {
    const std::initializer_list<std::pair<const char*, QString>> strings{
        {"language", QLocale().bcp47Name()},
        {"transcript", tr("Conversation")},
        {"copy", tr("Copy")},
        {"copyReply", tr("Copy the reply")},
        {"copied", tr("Copied")},
        {"image", tr("Image, not loaded: %1")},
        {"loading", tr("Loading…")},
        {"older", tr("Show earlier messages")},
        {"latest", tr("Jump to the latest")},
        {"working", tr("Working")},
        {"resume", tr("Continue")},
        {"retryIn", tr("Trying again in %1")},
        {"retrying", tr("Trying again…")},
        {"ask", tr("Run this command?")},
        {"expiresIn", tr("Expires in %1")},
        {"expired", tr("Expired")},
        {"once", tr("Run once")},
        {"turn", tr("Allow for this turn")},
        {"deny", tr("Deny")},
        {"teams", tr("Or put a whole team to work")},
        {"picture", tr("Image %1")},
        {"noPicture", tr("The image cannot be shown. %1")},
        {"preview", tr("Preview")},
        {"download", tr("Download")},
        {"recommended", tr("Recommended")},
        {"other", tr("Other: answer in your own words")},
        {"answer", tr("Answer", "a verb")},
        {"skip", tr("Skip")},
    };
    Json object;
    for (const auto& [name, text] : strings) {
        object[name] = text.toStdString();
    }
    return object;
}

} // namespace bazilion
