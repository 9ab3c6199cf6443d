#pragma once

#include "app/desktop/widgets/page.h"
#include "core/protocol/queue.h"

class QMimeData;

namespace bazilion {

class AttachmentBar;
class QueueView;

/// Where a message is written, with the queue above it. It also edits a queued message, and keeps the draft meanwhile.
class Composer : public QWidget {
    Q_OBJECT

public:
    explicit Composer(Session& session);

    void setAgent(const Agent& agent);
    void setQueue(const std::vector<Input>& inputs);
    /// Leaves only the notice while the Agent cannot be written to here.
    void setWritable(bool writable) { m_frame->setVisible(writable); }
    Notice* notice() const { return m_notice; }
    /// Whether these are files or an image that it could attach now.
    bool wouldAttach(const QMimeData& data) const;
    void attach(const QMimeData& data);

signals:
    /// `queued`: it waits behind a running turn, or for its files to be copied.
    void sent(const std::string& id, const std::string& text, bool queued);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectQueue();
    void submit();
    void startEditing(const Input& input);
    void saveEdit();
    void stopEditing();
    void showText(const QString& text);
    void showState();
    void fitHeight();
    bool isBusy() const;

    Session& m_session;
    Notice* m_notice;
    QueueView* m_queue;
    AttachmentBar* m_files;
    QPushButton* m_attach;
    QPlainTextEdit* m_editor;
    QPushButton* m_stop;
    QPushButton* m_cancel;
    QPushButton* m_send;
    QWidget* m_frame;
    Agent m_agent;
    /// The queued message that the editor holds in place of the draft.
    std::optional<Input> m_editing;
};

} // namespace bazilion
