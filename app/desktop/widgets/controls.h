#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

class QMenu;

namespace bazilion {

// A `look` is a rule in `resources/theme/widgets.qss`. A `name` is the object name by which tests find a widget.

void setLook(QWidget* widget, const char* look);
QFrame* makeFrame(const char* look);

/// Plain text that wraps. Looks: secondary, caption, strong, title, display, code.
QLabel* makeLabel(const QString& text = {}, const char* look = "");
/// One line that is never shortened.
QLabel* makeWord(const QString& text, const char* look = "caption");
/// Looks: primary, danger, link, quiet.
QPushButton* makeButton(const QString& name, const QString& text, const char* look = "", const QString& icon = {});
QPushButton* makeIconButton(const QString& name, const QString& icon, const QString& description);
QLineEdit* makeLineEdit(const QString& name, const QString& placeholder = {});
QPlainTextEdit* makeTextEdit(const QString& name, int height);
/// A null widget is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, const QMargins& margins = {}, int spacing = 8);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, const QMargins& margins = {}, int spacing = 0);
QWidget* widgetOf(QLayout* layout, const char* look = "");
/// Keeps `content` in the middle and at most `width` wide.
QWidget* centred(QWidget* content, int width, const QMargins& margins);
/// Removes every widget of a layout. They are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);
/// Opens a menu under the button at each click, with the entries that `fill` gives it then.
void attachMenu(QPushButton* button, std::function<void(QMenu&)> fill);

/// One line of plain text that ends in an ellipsis when it does not fit.
class ElidedLabel : public QLabel {
public:
    /// A layout may shorten it to `leastWidth`.
    explicit ElidedLabel(const char* look, int leastWidth = 0);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    int m_leastWidth;
};

ElidedLabel* makeElided(const QString& text, const char* look = "", int leastWidth = 0);

class IconLabel : public QWidget {
public:
    IconLabel(const QString& icon, const QString& role, int size = 16);
    /// The icon "loader-circle" turns while it is shown.
    void setIcon(const QString& icon, const QString& role);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_icon;
    QString m_role;
    bool m_repaintDue = false;
};

/// A drop-down whose entries each carry a string value. Neither the wheel nor a key changes it while it is
/// closed, since a choice may take effect at once.
class Select : public QComboBox {
public:
    explicit Select(const QString& name);
    QString value() const;
    void setValue(const QString& value);

    /// Replaces the entries with records that have an id and a name, keeping the choice if it is still there.
    template <class Item>
    void offer(const std::vector<Item>& items) {
        const auto chosen = value();
        clear();
        for (const auto& item : items) {
            addItem(QString::fromStdString(item.name), QString::fromStdString(item.id));
        }
        setCurrentIndex(std::max(0, findData(chosen)));
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

class CheckBox : public QCheckBox {
public:
    CheckBox(const QString& name, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace bazilion
