#pragma once

#include "app/desktop/settings/settings_tab.h"

namespace bazilion {

class ProviderForm;

class ProvidersPage : public SettingsTab {
    Q_OBJECT

public:
    explicit ProvidersPage(Session& session);
};

class ProviderPage : public Page {
    Q_OBJECT

public:
    /// With an empty name, it adds a provider.
    ProviderPage(Session& session, std::string name);

private:
    void setUpEditing();
    void stored(const Provider& provider);
    void forgetKey();
    void confirmRemoval();

    std::string m_name;
    ProviderForm* m_form;
};

} // namespace bazilion
