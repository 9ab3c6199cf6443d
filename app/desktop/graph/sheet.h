#pragma once

#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion::graph {

/// A card over its dimmed parent, for a step that has to be confirmed. It shows itself, and deletes itself when closed.
class Sheet : public QWidget {
    Q_OBJECT

public:
    Sheet(QWidget* parent, const QString& title, const QString& text);

    Form* form() const { return m_form; }
    Notice* notice() const { return m_notice; }
    QPushButton* setAction(const QString& label, std::function<void()> action);
    /// The action is running: until `fail` or `dismiss`, the sheet cannot be closed or pressed again.
    void wait();
    void fail(const Error& error);
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    Form* m_form;
    Notice* m_notice;
    QPushButton* m_cancel;
    QPushButton* m_action;
    QPointer<QWidget> m_focusedBefore;
};

} // namespace bazilion::graph
