#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "app/desktop/theme/theme.h"

namespace bazilion {

class GeneralPage : public SettingsTab {
    Q_OBJECT

public:
    explicit GeneralPage(Session& session);

    static std::vector<std::pair<Appearance, QString>> appearances();

private:
    void addAppearance(Form* form);
    void addLanguage(Form* form);
    void addAbout(Form* form);
};

void chooseAppearance(Preferences& preferences, Appearance appearance);
void restoreAppearance(const Preferences& preferences);

} // namespace bazilion
