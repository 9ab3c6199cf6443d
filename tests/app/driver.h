#pragma once

#include "app/desktop/shell/main_window.h"
#include "app/desktop/widgets/row_list.h"
#include "core/protocol/policy.h"
#include "tests/support/running_service.h"

#include <csignal>

namespace bazilion::testing {

/// Uses a window as a person would. Widgets are found by object name, among those that are visible. Each function
/// waits for what it needs, and throws if that never comes.
class Driver {
public:
    explicit Driver(std::unique_ptr<QWidget> window);

    template <class Widget = QWidget>
    Widget* find(const QString& name) {
        QWidget* found = nullptr;
        require([&] { return (found = visible(name)) != nullptr; }, "no widget " + name.toStdString());
        return dynamic_cast<Widget*>(found);
    }
    QWidget* visible(const QString& name) const;
    QWidget& window() const { return *m_window; }

    void click(const QString& name);
    /// Replaces the text of a field.
    void fill(const QString& name, std::string_view text);
    void press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Picks the entry of a drop-down that has this value.
    void select(const QString& name, const QString& value);
    /// Clicks the row of a list whose text holds `part`.
    void choose(const QString& list, const QString& part);
    /// Clicks a button, and then the entry of its menu that starts with `text`.
    void chooseInMenu(const QString& button, const QString& text);
    /// Answers the file dialog that is open or about to be.
    void chooseFile(const std::filesystem::path& path);

    /// The text that a widget and everything in it shows; empty while it is hidden.
    std::string text(const QString& name) const;
    void awaitText(const QString& name, std::string_view part);
    void awaitGone(const QString& name);
    /// The visible controls that have no accessible name, and a line if the window needs more than 900 by 600.
    QStringList flaws() const;

    // The transcript page.
    QVariant script(const QString& source);
    void awaitScript(const QString& condition);
    std::string pageText(const QString& selector = "#rows");
    void awaitPageText(std::string_view part, const QString& selector = "#rows");
    void clickInPage(const QString& selector);
    /// The same with the mouse.
    void pointAndClick(const QString& selector);

protected:
    void require(const std::function<bool()>& condition, const std::string& complaint) const;

private:
    std::unique_ptr<QWidget> m_window;
};

/// Holds the service still while it lives, so that the window's requests go unanswered.
class Paused {
public:
    explicit Paused(const RunningService& service) : m_pid(static_cast<pid_t>(service.pid())) {
        ::kill(m_pid, SIGSTOP);
    }
    ~Paused() { ::kill(m_pid, SIGCONT); }

private:
    pid_t m_pid;
};

/// The Team "demo" with a second member, "reviewer". No sandbox is ready, so mail stays unread until `readySandbox`.
class TwoAgents : public ChatFixture {
public:
    TwoAgents();

    /// The ends are "user" or an Agent's name.
    void setEdge(const std::string& source, const std::string& target, EdgeSetting posture);
    /// From coder to reviewer.
    MailReceipt mail(const std::string& text);
    void readySandbox();

    Agent reviewer;
};

/// Imports a skill whose description is "About" and its name.
void installSkill(RunningService& service, const std::string& name);
/// A blue picture of 320 by 200 pixels.
QImage sampleImage();

/// The real main window on a home.
class Desktop : public Driver {
public:
    explicit Desktop(const std::filesystem::path& home, const QString& route = {});

    void open(const QString& route);
    /// Types a message and presses Enter.
    void send(std::string_view message);
    /// Goes through the first step of the set-up with a server that names one model.
    void pickModel(const std::string& url);
    /// Goes through the other steps, to the empty chat of the Agent "mender".
    void finishSetup(const std::filesystem::path& project);
};

} // namespace bazilion::testing
