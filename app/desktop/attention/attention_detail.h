#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/status_badge.h"

namespace bazilion {

/// The right-hand side of Attention: one item under a header, with what can be done about it.
class AttentionDetail : public QWidget {
    Q_OBJECT

public:
    /// Presses Approve or Run once, if it has one.
    void approve();
    /// Goes to the transcript, if it has one.
    void openSource();

signals:
    /// The person has settled it here.
    void settled();

protected:
    explicit AttentionDetail(Session& shared);

    void setHeading(const QString& kind, const QString& title, const QString& text);
    void setSource(const QString& route);
    /// Text as it is, with a button that copies it.
    QWidget* makeTextCard(const QString& label, const QString& note, const std::string& text, bool code = false);

    /// A button that makes a request. Its failure shows in `notice`.
    template <class Params, class Reply>
    QPushButton* makeAction(QPushButton* button, const Method<Params, Reply>& method,
                            const std::type_identity_t<Params>& params) {
        connect(button, &QPushButton::clicked, this, [this, &method, params] {
            notice->request(session.connection, method, params, tr("Waiting for the service…"),
                            [this](const Reply&) { emit settled(); });
        });
        return button;
    }

    /// Gives the reply to `take`. It asks again after a reconnection only if it failed, so no edit is lost.
    template <class Params, class Reply>
    void fetch(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params,
               const std::type_identity_t<std::function<void(const Result<Reply>&)>>& take) {
        session.connection.call(method, params, this, [this, &method, params, take](const Result<Reply>& reply) {
            if (!reply) {
                connect(
                    &session.connection, &Connection::synchronise, this,
                    [this, &method, params, take] { this->fetch(method, params, take); }, Qt::SingleShotConnection);
            }
            take(reply);
        });
    }

    Session& session;
    StatusBadge* badge;
    Form* form;
    /// The subclass puts it into `form`, next to its buttons.
    Notice* notice;
    QPushButton* approveButton = nullptr;

private:
    ElidedLabel* m_kind;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_source;
    QString m_sourceRoute;
};

} // namespace bazilion
