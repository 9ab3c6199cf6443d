#pragma once

#include <QListWidget>

namespace bazilion {

/// One item as the list shows it. Without a key it is a heading, whose `age` is its count.
struct Summary {
    QString key;
    QString icon;
    QString iconRole = "textSecondary";
    QString title;
    QString age;
    QString text;
    QString caption;
    bool code = false;
    /// Of a heading: the label of its button.
    QString action;
};

/// Items of two or three lines, under headings. Moving to one selects it.
class SummaryList : public QListWidget {
    Q_OBJECT

public:
    SummaryList(const QString& name, const QString& description);

    void setEntries(std::vector<Summary> entries, const QString& selectedKey);
    const std::vector<Summary>& entries() const { return m_entries; }
    const QString& selectedKey() const { return m_selectedKey; }

signals:
    /// By a click or an arrow key, and never by itself.
    void picked(const QString& key);
    void enterPressed();
    void headingActionWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void rebuild();
    QWidget* makeHeading(const Summary& entry);
    int selectedRow() const;
    void step(int from, int direction);

    std::vector<Summary> m_entries;
    QString m_selectedKey;
    /// Where the selected item was, so that the arrow keys go on from there once it is settled.
    int m_lastRow = 0;
};

} // namespace bazilion
