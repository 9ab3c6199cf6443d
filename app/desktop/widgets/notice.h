#pragma once

#include "app/desktop/session/connection.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/widgets/controls.h"

namespace bazilion {

enum class Tone { Neutral, Busy, Success, Warning, Danger };

/// An inline message with at most one action. It takes no room while it has nothing to say.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(const QString& name);

    void say(Tone tone, const QString& text);
    /// Adds a button to the message that is shown.
    void offer(const QString& label, std::function<void()> action);
    /// Asks before something that cannot be undone.
    void confirm(const QString& question, const QString& label, std::function<void()> action);
    /// Says it with a button that takes it away.
    void report(Tone tone, const QString& text);
    void dismiss();
    QString text() const { return m_text->text(); }
    bool isBusy() const { return m_busy; }

    /// Calls the service, showing `progress` if that takes a while, and the error if it fails. `done` runs only on
    /// success. While one request runs, another is ignored.
    template <class Params, class Reply>
    void request(Connection& connection, const Method<Params, Reply>& method,
                 const std::type_identity_t<Params>& params, const QString& progress,
                 std::type_identity_t<std::function<void(const Reply&)>> done = {}) {
        if (!begin(progress)) {
            return;
        }
        connection.call(method, params, this,
                        [this, serial = m_serial, done = std::move(done)](const Result<Reply>& reply) {
                            if (end(serial, reply ? nullptr : &reply.error()) && done) {
                                done(*reply);
                            }
                        });
    }

signals:
    void requestFailed();

private:
    bool begin(const QString& progress);
    bool end(int serial, const Error* error);
    void present(Tone tone, const QString& text);

    IconLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_button;
    QPushButton* m_cancel;
    std::function<void()> m_action;
    bool m_busy = false;
    /// Counts messages, so that the reply to a request that was dismissed is dropped.
    int m_serial = 0;
};

/// Fills a page that has nothing else to show: it is empty, loading, or could not be read.
class EmptyState : public QWidget {
public:
    explicit EmptyState(const QString& name);

    void say(const QString& icon, const QString& title, const QString& text);
    void offer(const QString& label, std::function<void()> action);

private:
    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace bazilion
