#pragma once

#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/summary_list.h"

namespace bazilion {

/// A list beside its selected item. While the list is empty, `placeholder` takes their place.
class ListDetail : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named `nameList` and `nameEmpty`.
    ListDetail(Connection& connection, const QString& name, const QString& description);

    /// Goes above the list, under what is there already.
    void addAboveList(QWidget* widget);
    void setDetail(QWidget* detail);
    /// Keeps the selection if it is still listed, and else selects the first. `keepList` shows even an empty list.
    void setEntries(std::vector<Summary> entries, bool keepList = false);
    /// The item may come with the next entries.
    void select(const QString& key);
    const QString& selected() const { return m_selected; }
    EmptyState* placeholder() const { return m_placeholder; }
    /// What was listed stays in view if only the connection is lost.
    void showFailure(const QString& title, const Error& error, std::function<void()> retry);
    /// Gives the reply to `present`, or else shows the error under the title `failure` and offers to try again.
    template <class Params, class Reply>
    void load(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params, const QString& failure,
              const std::type_identity_t<std::function<void(const Reply&)>>& present) {
        m_connection.call(method, params, this, [this, &method, params, failure, present](const Result<Reply>& reply) {
            if (reply) {
                present(*reply);
            } else {
                showFailure(failure, reply.error(), [this, &method, params, failure, present] {
                    this->load(method, params, failure, present);
                });
            }
        });
    }

    /// The bar at the top of either side.
    static QWidget* makeBar(std::initializer_list<QWidget*> widgets);

signals:
    void selectionChanged();
    void enterPressed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showParts(bool list, bool detail);

    Connection& m_connection;
    SummaryList* m_list;
    QVBoxLayout* m_above;
    QWidget* m_listPane;
    QWidget* m_detailPane;
    EmptyState* m_placeholder;
    QString m_selected;
    QString m_awaited;
};

} // namespace bazilion
