#pragma once

#include "app/desktop/widgets/page.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

/// A model server's address, key and models. It contacts the address only when a button is pressed.
class ProviderForm : public Form {
    Q_OBJECT

public:
    /// Set-up picks one model and names the provider itself.
    enum class Use { Setup, Add, Edit };

    ProviderForm(Session& session, Use use, Notice* notice);

    /// Offers the presets that run on this computer, the hosted ones, or with nothing, all.
    void offerPresets(std::optional<bool> local);
    void showProvider(const Provider& provider);
    /// Stores the provider and its models; a failure shows in the notice.
    void store(const std::function<void(const Provider&)>& done);
    /// Tests the first model of the field.
    void test(const std::function<void(const ProviderTest&)>& done);
    static void testModel(Session& session, Notice* notice, const TestProviderParams& params,
                          const std::function<void(const ProviderTest&)>& done);

    static Row modelRow(const QString& name, const ModelInfo& model, bool isPicked);

    std::string name() const;
    QStringList models() const;

private:
    WireApi api() const;
    void applyPreset();
    void listModels();
    void showModels();
    void pickModel(const QString& id);
    void storeModels(const Provider& provider, const std::function<void(const Provider&)>& done);
    void keepEarlierModels(SetModelsParams& params) const;
    QString problem() const;

    Session& m_session;
    Use m_use;
    Notice* m_notice;
    Select* m_preset;
    Select* m_api;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QLineEdit* m_key;
    QLineEdit* m_models;
    RowList* m_listing;
    CheckBox* m_enabled;
    QWidget* m_apiField;
    std::vector<ModelInfo> m_listed;
    /// As they were when the form was made. Set-up adds to their models, and removes none.
    std::vector<Provider> m_earlierProviders;
};

} // namespace bazilion
