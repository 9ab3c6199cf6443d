#include "app/desktop/widgets/controls.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTime>
#include <QTimer>
#include <QWheelEvent>

namespace bazilion {
namespace {

template <class Layout>
Layout* filledLayout(std::initializer_list<QWidget*> widgets, const QMargins& margins, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (auto* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look").toString() == look) {
        return;
    }
    widget->setProperty("look", look);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QFrame* makeFrame(const char* look) {
    auto* frame = new QFrame;
    setLook(frame, look);
    return frame;
}

QLabel* makeLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (look == std::string_view("code")) {
        label->setFont(Theme::codeFont());
    }
    setLook(label, look);
    return label;
}

QLabel* makeWord(const QString& text, const char* look) {
    auto* label = makeLabel(text, look);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

ElidedLabel* makeElided(const QString& text, const char* look, int leastWidth) {
    auto* label = new ElidedLabel(look, leastWidth);
    label->setText(text);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const char* look, const QString& icon) {
    auto* button = new QPushButton(withoutMnemonics(text));
    button->setObjectName(name);
    // Enter presses it too, and only the keyboard leaves a focus ring on it.
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    button->setCursor(Qt::PointingHandCursor);
    setLook(button, look);
    if (!icon.isEmpty()) {
        const std::string_view kind = look;
        button->setIcon(themedIcon(icon, kind == "primary" ? "textOnAccent"
                                         : kind == "link"  ? "accent"
                                                           : "textSecondary"));
        button->setIconSize({18, 14});
    }
    return button;
}

QPushButton* makeIconButton(const QString& name, const QString& icon, const QString& description) {
    auto* button = makeButton(name, {}, "icon", icon);
    button->setIconSize({14, 14});
    button->setAccessibleName(description);
    button->setToolTip(plainToolTip(description));
    return button;
}

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QPlainTextEdit* makeTextEdit(const QString& name, int height) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setFont(Theme::codeFont());
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(height);
    return edit;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, const QMargins& margins, int spacing) {
    return filledLayout<QHBoxLayout>(widgets, margins, spacing);
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, const QMargins& margins, int spacing) {
    return filledLayout<QVBoxLayout>(widgets, margins, spacing);
}

QWidget* widgetOf(QLayout* layout, const char* look) {
    auto* frame = makeFrame(look);
    frame->setLayout(layout);
    return frame;
}

QWidget* centred(QWidget* content, int width, const QMargins& margins) {
    content->setMaximumWidth(width);
    auto* layout = makeRow({}, margins, 0);
    layout->addStretch();
    layout->addWidget(content, 1);
    layout->addStretch();
    return widgetOf(layout);
}

void clearLayout(QLayout* layout) {
    while (const auto* item = layout->takeAt(0)) {
        if (auto* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

void attachMenu(QPushButton* button, std::function<void(QMenu&)> fill) {
    QObject::connect(button, &QPushButton::clicked, button, [button, fill = std::move(fill)] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        const int left =
            std::max(button->width() - menu->sizeHint().width(), 8 - button->mapTo(button->window(), QPoint()).x());
        menu->popup(button->mapToGlobal(QPoint(left, button->height() + 4)));
    });
}

ElidedLabel::ElidedLabel(const char* look, int leastWidth) : m_leastWidth(leastWidth) {
    setTextFormat(Qt::PlainText);
    setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {std::min(sizeHint().width(), m_leastWidth), fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    // One pixel more, since the size hint is rounded down.
    const auto shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1);
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

IconLabel::IconLabel(const QString& icon, const QString& role, int size) {
    setFixedSize(size, size);
    setIcon(icon, role);
}

void IconLabel::setIcon(const QString& icon, const QString& role) {
    m_icon = icon;
    m_role = role;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRectF box = rect();
    if (m_icon == u"loader-circle") {
        painter.translate(box.center());
        painter.rotate(QTime::currentTime().msec() * 0.36);
        box.moveCenter({});
        if (!std::exchange(m_repaintDue, true)) {
            QTimer::singleShot(40, this, [this] {
                m_repaintDue = false;
                update();
            });
        }
    }
    paintIcon(painter, box, m_icon, m_role);
}

Select::Select(const QString& name) {
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    // The default delegate ignores the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
}

QString Select::value() const {
    return isEditable() ? currentText() : currentData().toString();
}

void Select::setValue(const QString& value) {
    setCurrentIndex(findData(value));
    if (isEditable()) {
        setEditText(value);
    }
}

void Select::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const auto room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : option.currentText,
                                                  Qt::ElideRight, room.width());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    paintIcon(painter, QRectF(width() - 24, 0, 14, height()), "chevron-down", "textSecondary");
}

void Select::keyPressEvent(QKeyEvent* event) {
    const QList<int> steps{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
    const auto typed = event->text().trimmed();
    const bool searches = !typed.isEmpty() && typed.front().isPrint();
    if (isEditable() || !(searches || steps.contains(event->key()))) {
        QComboBox::keyPressEvent(event);
        return;
    }
    showPopup();
    if (searches) {
        view()->keyboardSearch(typed);
    }
}

void Select::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

CheckBox::CheckBox(const QString& name, const QString& text) : QCheckBox(withoutMnemonics(text)) {
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(1);
}

void CheckBox::paintEvent(QPaintEvent* event) {
    QCheckBox::paintEvent(event);
    if (isChecked()) {
        QStyleOptionButton option;
        initStyleOption(&option);
        const auto box = style()->subElementRect(QStyle::SE_CheckBoxIndicator, &option, this);
        QPainter painter(this);
        paintIcon(painter, box.adjusted(2, 2, -2, -2), "check", "textOnAccent");
    }
}

} // namespace bazilion
