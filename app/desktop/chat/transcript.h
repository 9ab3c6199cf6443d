#pragma once

#include "core/protocol/chat.h"

#include <QTimer>
#include <QWidget>

#include <variant>

class QWebEngineView;

namespace bazilion {

class Connection;
class Notice;

/// All that the transcript page can call, and the one signal that it hears.
class TranscriptHost : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    Q_INVOKABLE void ready() { emit pageReady(); }
    Q_INVOKABLE void loadOlder() { emit olderWanted(); }
    Q_INVOKABLE void resume() { emit continueWanted(); }
    Q_INVOKABLE void decide(const QString& id, const QString& decision) { emit decided(id, decision); }
    /// Follows a `Link` of `resources/chat/types.js`.
    Q_INVOKABLE void follow(const QString& to, const QString& id) { emit followed(to, id); }
    /// With a negative choice and no text, the question is skipped.
    Q_INVOKABLE void answer(const QString& id, int choice, const QString& text) { emit answered(id, choice, text); }
    Q_INVOKABLE void loadImage(const QString& blockId, int index) { emit imageWanted(blockId, index); }
    Q_INVOKABLE void download(const QString& id, const QString& name) { emit downloadWanted(id, name); }
    Q_INVOKABLE void copy(const QString& text) const;
    /// Opens http, https and mailto links in the system's browser, and ignores any other.
    Q_INVOKABLE void openLink(const QString& link) const;

signals:
    /// A JSON list of the changes in `resources/chat/types.js`.
    void changes(const QString& json);

    void pageReady();
    void olderWanted();
    void continueWanted();
    void decided(const QString& id, const QString& decision);
    void followed(const QString& to, const QString& id);
    void answered(const QString& id, int choice, const QString& text);
    void imageWanted(const QString& blockId, int index);
    void downloadWanted(const QString& id, const QString& name);
};

struct TranscriptStatus {
    bool working = false;
    bool canContinue = false;
    bool connected = false;
    std::string emptyTitle;
    std::string emptyText;
    /// The empty chat points to the Team Templates.
    bool offersTeams = false;
    std::vector<std::string> pendingApprovals;
    std::vector<std::string> undoneCheckpoints;
    /// Says who sent the first message, if the person did not.
    std::string opener;

    bool operator==(const TranscriptStatus&) const = default;

    static constexpr auto fields() {
        return std::tuple{
            field("working", &TranscriptStatus::working),
            field("canContinue", &TranscriptStatus::canContinue),
            field("connected", &TranscriptStatus::connected),
            field("emptyTitle", &TranscriptStatus::emptyTitle),
            field("emptyText", &TranscriptStatus::emptyText),
            field("offersTeams", &TranscriptStatus::offersTeams),
            field("pendingApprovals", &TranscriptStatus::pendingApprovals),
            field("undoneCheckpoints", &TranscriptStatus::undoneCheckpoints),
            field("opener", &TranscriptStatus::opener),
        };
    }
};

/// The chat's rows, drawn by a web page that is made once this widget has been painted. Changes reach the page in
/// batches, so a fast stream costs one Markdown pass a frame.
class Transcript : public QWidget {
    Q_OBJECT

public:
    /// `problems` tells how a download went.
    Transcript(Connection& connection, Notice* problems);

    TranscriptHost* host() { return &m_host; }

    void clear();
    /// The history will not come, so the page stops saying that it loads.
    void giveUp();
    void showHistory(const ChatHistory& history);
    void addOlder(const ChatHistory& history);
    void put(const ChatBlock& block);
    void remove(const std::string& id);
    void setStatus(const TranscriptStatus& status);
    void scrollToEnd();
    /// Scrolls to a row that is shown, and marks it.
    void reveal(const std::string& id);

signals:
    /// The page crashed and came back empty.
    void rowsLost();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void startPage();
    void sendTheme();
    void sendStatus();
    void enqueue(std::variant<Json, ChatBlock> change);
    void flush();
    void loadImage(const QString& blockId, int index);

    Connection& m_connection;
    /// Of the history that is shown.
    ImageRef m_source;
    TranscriptHost m_host;
    QWebEngineView* m_view = nullptr;
    bool m_ready = false;
    TranscriptStatus m_status;
    std::vector<std::variant<Json, ChatBlock>> m_changes;
    QTimer m_frame;
};

} // namespace bazilion
