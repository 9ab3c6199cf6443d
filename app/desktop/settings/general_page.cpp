#include "app/desktop/settings/general_page.h"

#include "app/desktop/settings/login_row.h"
#include "app/desktop/settings/setting_row.h"
#include "app/desktop/tray/notification_settings.h"
#include "core/base/version.h"

namespace bazilion {

void chooseAppearance(Preferences& preferences, Appearance appearance) {
    preferences.setValue("appearance", toQString(nameOf(appearance)));
    Theme::current().setAppearance(appearance);
}

void restoreAppearance(const Preferences& preferences) {
    const auto name = preferences.value("appearance").toString().toStdString();
    Theme::current().setAppearance(enumFromName<Appearance>(name).value_or(Appearance::System));
}

GeneralPage::GeneralPage(Session& session) : SettingsTab(session, "/config") {
    auto* form = useForm();
    addAppearance(form);
    addLanguage(form);
    addNotificationSettings(form, session);
    form->addHeading(tr("Service"), tr("A change applies from the next turn. Clear a field to return to its default."));
    form->add(new LoginRow(session));
    addSettings(form, {setting::maxRunningTurns, setting::maxHops, setting::maxChainMessages, setting::idleSeconds});
    addAbout(form);
}

std::vector<std::pair<Appearance, QString>> GeneralPage::appearances() {
    return {{Appearance::System, tr("Follow the system")},
            {Appearance::Light, tr("Light")},
            {Appearance::Dark, tr("Dark")}};
}

void GeneralPage::addAppearance(Form* form) {
    auto* select = new Select("appearance");
    for (const auto& [appearance, name] : appearances()) {
        select->addItem(name, toQString(nameOf(appearance)));
    }
    const auto showChoice = [select] { select->setValue(toQString(nameOf(Theme::current().appearance()))); };
    showChoice();
    connect(&Theme::current(), &Theme::appearanceChosen, select, showChoice);
    connect(select, &QComboBox::activated, this,
            [this](int index) { chooseAppearance(session().preferences, appearances().at(index).first); });
    form->addHeading(tr("Appearance"));
    form->add(settingLine(tr("Theme"), tr("The colours of this window"), select));
}

void GeneralPage::addLanguage(Form* form) {
    auto* select = new Select("language");
    auto* outcome = new Notice("languageNotice");
    select->addItem(tr("Follow the system"), QString());
    // Each in its own words, so that it can be found from any other.
    for (const auto& [name, code] : {std::pair{"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}}) {
        select->addItem(QString::fromUtf8(name), QString(code));
    }
    select->setValue(session().preferences.value("language").toString());
    connect(select, &QComboBox::activated, this, [this, select, outcome] {
        session().preferences.setValue("language", select->value());
        outcome->say(Tone::Neutral, tr("Close this window and open it again to see that language."));
    });
    form->add(settingLine(tr("Language"), tr("German and Chinese are model-translated"), select));
    form->add(outcome);
}

void GeneralPage::addAbout(Form* form) {
    form->addHeading(tr("About"), tr("Bazilion %1, with its home in %2.")
                                      .arg(toQString(version()), shortPath(session().connection.service().home)));
    auto* reveal = makeButton("showLicences", tr("Licences of the icons and code colours"), "link");
    auto* licences = makeTextEdit("licences", 220);
    licences->setAccessibleName(tr("Licences"));
    licences->setReadOnly(true);
    licences->setPlainText(QString::fromUtf8("Lucide\n\n" + resourceBytes(":/licenses/lucide.txt") +
                                             "\nhighlight.js\n\n" + resourceBytes(":/licenses/highlight.js.txt")));
    form->add(reveal);
    form->add(licences);
    licences->hide();
    connect(reveal, &QPushButton::clicked, licences, [licences] { licences->setVisible(licences->isHidden()); });
}

} // namespace bazilion
