#pragma once

#include <QListWidget>

namespace bazilion {

/// One item as the list shows it. Without a key it is a heading, whose `age` is its count.
struct AttentionEntry {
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

/// Items of three lines each, under headings. Moving to one selects it.
class AttentionList : public QListWidget {
    Q_OBJECT

public:
    AttentionList();

    void setEntries(std::vector<AttentionEntry> entries, const QString& selectedKey);
    const std::vector<AttentionEntry>& entries() const { return m_entries; }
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
    QWidget* makeHeading(const AttentionEntry& entry);
    int selectedRow() const;
    void step(int from, int direction);

    std::vector<AttentionEntry> m_entries;
    QString m_selectedKey;
    /// Where the selected item was, so that the arrow keys go on from there once it is settled.
    int m_lastRow = 0;
};

} // namespace bazilion
