#include "app/desktop/usage/budget_fields.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/widgets/controls.h"

namespace bazilion {

BudgetFields::BudgetFields()
    : m_usd(makeLineEdit("budgetUsd", tr("No limit"))), m_tokens(makeLineEdit("budgetTokens", tr("No limit"))) {
    setLayout(
        makeRow({Form::labelled(tr("US dollars a day"), m_usd), Form::labelled(tr("Tokens a day"), m_tokens)}, {}, 12));
}

void BudgetFields::showLimits(std::optional<double> usd, std::optional<std::int64_t> tokens) {
    showStored(m_usd, Figures::typed(usd));
    showStored(m_tokens, tokens ? QLocale().toString(static_cast<qlonglong>(*tokens)).toStdString() : "");
}

Result<SetBudgetParams> BudgetFields::limits() const {
    SetBudgetParams params;
    params.usd = TRY(Figures::readAmount(m_usd->text(), tr("US dollars a day")));
    params.tokens = TRY(Figures::readTokens(m_tokens->text(), tr("Tokens a day")));
    params.replace = true;
    return params;
}

} // namespace bazilion
