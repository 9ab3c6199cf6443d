#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// One setting of the service. A choice is stored at once; text when it is confirmed or left.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    SettingRow(Session& session, const Setting& setting);

private:
    struct Wording {
        QString title;
        QString help;
    };

    static Wording wordingOf(const Setting& setting);
    static QString choiceLabel(const std::string& choice);
    void showValue();
    void store();

    Session& m_session;
    std::string m_key;
    QWidget* m_control;
    QLabel* m_source;
    QPushButton* m_forget = nullptr; ///< Of a secret, whose field is always empty.
    Notice* m_notice;
};

/// A title and its explanation at the left, and the control at the right.
QWidget* settingLine(const QString& title, const QString& text, QWidget* control);

} // namespace bazilion
