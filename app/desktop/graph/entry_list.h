#pragma once

#include <QLabel>
#include <QListWidget>

namespace bazilion::graph {

struct Entry {
    QString key;
    QString number;
    QString icon;
    QString title;
    /// A second line, which makes the row taller.
    QString caption;
    QString mark;
    const char* markRole = "accent";
};

/// The rows of a roster, a palette or a history. One is current. They can be dragged anywhere in the window, if asked
/// for.
class EntryList : public QListWidget {
    Q_OBJECT

public:
    EntryList(const QString& name, const QString& description, bool draggable);

    /// Neither of these two signals `chosen`.
    void setEntries(std::vector<Entry> entries);
    void setCurrentKey(const QString& key);
    const std::vector<Entry>& entries() const { return m_entries; }
    bool isDraggable() const { return m_draggable; }

    /// The place between two rows that is nearest to a point on the screen.
    int gapAt(const QPoint& global) const;
    /// Draws a line there; -1 for none.
    void showGap(int gap);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, std::min(sizeHint().height(), 64)}; }

signals:
    void chosen(const QString& key);
    /// By a double click or Enter.
    void opened(const QString& key);
    void dragged(const QPoint& global);
    void dropped(const QString& key, const QPoint& global);
    /// Follows a drop, and a drag that was given up.
    void dragEnded();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void endDrag();

    std::vector<Entry> m_entries;
    bool m_draggable;
    bool m_updating = false;
    int m_gap = -1;
    QPoint m_pressed;
    std::optional<Entry> m_held;
    /// Follows the pointer during a drag.
    QPointer<QLabel> m_ghost;
};

} // namespace bazilion::graph
