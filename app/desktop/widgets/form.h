#pragma once

#include "app/desktop/widgets/controls.h"

namespace bazilion {

/// A column of headings and labelled fields.
class Form : public QWidget {
public:
    Form();

    void add(QWidget* widget);
    void add(QLayout* layout);
    void addHeading(const QString& title, const QString& text = {});
    /// Returns `control`.
    template <class Control>
    Control* addField(const QString& label, Control* control, const QString& help = {}) {
        add(labelled(label, control, help));
        return control;
    }
    /// Enter in any one-line field presses `button`.
    void submitWith(QPushButton* button);

    /// `control` under its label, which is also its accessible name.
    static QWidget* labelled(const QString& label, QWidget* control, const QString& help = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* m_column;
    QPushButton* m_submit = nullptr;
};

// These keep a line edit, text edit or Select in step with a stored value without overwriting what a person is typing.

/// Records the stored value, and shows it unless the field has been edited.
void showStored(QWidget* field, std::string_view value);
/// The field's text, if it differs from the stored value.
std::optional<std::string> editedValue(const QWidget* field);
/// Counts each field under `parent` as not edited, so that it takes the next stored value.
void markSaved(QWidget* parent);

/// A path with a button that opens the system's folder chooser.
class FolderField : public QWidget {
    Q_OBJECT

public:
    explicit FolderField(const QString& name);

    QLineEdit* edit() const { return m_edit; }
    QString path() const;

private:
    QLineEdit* m_edit;
};

} // namespace bazilion
