#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// Edits the context window and the prices of a provider's models, one at a time.
class ModelFactsForm : public Form {
    Q_OBJECT

public:
    ModelFactsForm(Session& session, std::string provider);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showModel();
    Result<EditModelParams> edits() const;
    void store(const Result<EditModelParams>& params);

    Session& m_session;
    std::string m_provider;
    Select* m_model;
    QLineEdit* m_window;
    /// Input, output, cache read, cache write.
    std::array<QLineEdit*, 4> m_prices;
    Notice* m_notice;
};

} // namespace bazilion
