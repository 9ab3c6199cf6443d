#include "app/desktop/widgets/form.h"

#include "app/desktop/session/strings.h"

#include <QFileDialog>
#include <QKeyEvent>

namespace bazilion {
namespace {

constexpr auto storedProperty = "storedValue";

QString fieldText(const QWidget* field) {
    if (const auto* select = dynamic_cast<const Select*>(field)) {
        return select->value();
    }
    return field->property(field->inherits("QLineEdit") ? "text" : "plainText").toString();
}

} // namespace

Form::Form() : m_column(makeColumn({nullptr}, {}, 16)) {
    setLayout(m_column);
}

void Form::add(QWidget* widget) {
    m_column->insertWidget(m_column->count() - 1, widget);
}

void Form::add(QLayout* layout) {
    add(widgetOf(layout));
}

void Form::addHeading(const QString& title, const QString& text) {
    auto* heading = makeColumn({makeLabel(title, "title")}, {0, m_column->count() > 1 ? 16 : 0, 0, 0}, 4);
    if (!text.isEmpty()) {
        heading->addWidget(makeLabel(text, "secondary"));
    }
    add(heading);
}

void Form::submitWith(QPushButton* button) {
    m_submit = button;
}

QWidget* Form::labelled(const QString& label, QWidget* control, const QString& help) {
    auto* named = control->focusProxy() != nullptr && !control->inherits("QComboBox") ? control->focusProxy() : control;
    named->setAccessibleName(label);
    named->setAccessibleDescription(help);
    auto* column = makeColumn({makeLabel(label, "strong"), control}, {}, 6);
    if (!help.isEmpty()) {
        column->addWidget(makeLabel(help, "caption"));
    }
    column->addStretch();
    return widgetOf(column);
}

void Form::keyPressEvent(QKeyEvent* event) {
    if (m_submit != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_submit->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void showStored(QWidget* field, std::string_view value) {
    const auto text = toQString(value);
    if (field->property(storedProperty).isValid() && editedValue(field)) {
        field->setProperty(storedProperty, text);
        return;
    }
    if (auto* select = dynamic_cast<Select*>(field)) {
        select->setValue(text);
    } else if (fieldText(field) != text) {
        field->setProperty(field->inherits("QLineEdit") ? "text" : "plainText", text);
        if (auto* line = qobject_cast<QLineEdit*>(field); line != nullptr && !line->hasFocus()) {
            line->home(false);
        }
    }
    // As the field holds it: a text edit changes line ends and non-breaking spaces.
    field->setProperty(storedProperty, fieldText(field));
}

std::optional<std::string> editedValue(const QWidget* field) {
    const auto text = fieldText(field);
    return text == field->property(storedProperty).toString() ? std::nullopt : std::optional(text.toStdString());
}

void markSaved(QWidget* parent) {
    for (auto* field : parent->findChildren<QWidget*>()) {
        if (field->property(storedProperty).isValid()) {
            field->setProperty(storedProperty, fieldText(field));
        }
    }
}

FolderField::FolderField(const QString& name) : m_edit(makeLineEdit(name, tr("~/code/my-project"))) {
    auto* browse = makeButton(name + "Browse", tr("Browse…"), "", "folder-open");
    setLayout(makeRow({m_edit, browse}));
    setFocusProxy(m_edit);
    connect(browse, &QPushButton::clicked, this, [this] {
        auto* chooser = new QFileDialog(this, tr("Choose a folder"), path().isEmpty() ? QDir::homePath() : path());
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::Directory);
        chooser->setOption(QFileDialog::ShowDirsOnly);
        connect(chooser, &QFileDialog::fileSelected, m_edit, &QLineEdit::setText);
        chooser->open();
    });
}

QString FolderField::path() const {
    return absolutePath(m_edit->text());
}

} // namespace bazilion
