#pragma once

#include <QListWidget>

namespace bazilion {

enum class Marker { None, Ring, Dot, Diamond, Bars };

void paintMarker(QPainter& painter, QPointF centre, Marker marker, const QColor& color);

struct Row {
    QString key;
    QString icon;
    QString title;
    /// Follows the title, in a quieter colour.
    QString note;
    /// At the right, after the marker, in the colour of `statusRole`.
    QString status;
    QString statusRole = "textMuted";
    Marker marker = Marker::None;
    QString iconRole = "textSecondary";
    int indent = 0;
    int gapAbove = 0;
    bool strong = false;
    bool code = false;
    bool selected = false;
    /// The status is a count on a filled ground.
    bool counter = false;
};

/// A list of one-line rows. A click, Enter or Space chooses one, and the arrow keys move between them.
class RowList : public QListWidget {
    Q_OBJECT

public:
    RowList(const QString& name, const QString& description);

    /// The keyboard's place and the scroll position stay.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }
    /// Makes the list as tall as its rows, up to `limit` of them, and hides it while it has none.
    void fitToRows(int limit);

signals:
    void chosen(const QString& key);
    /// Instead of `chosen`, for a row whose icon is a chevron: a click on that, or the Left or Right key.
    void toggled(const QString& key);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::vector<Row> m_rows;
    int m_rowLimit = 0;
};

} // namespace bazilion
