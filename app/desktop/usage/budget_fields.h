#pragma once

#include "app/desktop/widgets/form.h"
#include "core/protocol/usage.h"

namespace bazilion {

/// A daily limit in money beside one in tokens. An empty field is no limit.
class BudgetFields : public QWidget {
    Q_OBJECT

public:
    BudgetFields();

    /// Leaves a field alone that is being edited.
    void showLimits(std::optional<double> usd, std::optional<std::int64_t> tokens);

    /// With no owner.
    Result<SetBudgetParams> limits() const;

private:
    QLineEdit* m_usd;
    QLineEdit* m_tokens;
};

} // namespace bazilion
