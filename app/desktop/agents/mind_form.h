#pragma once

#include "app/desktop/session/directory.h"
#include "app/desktop/widgets/form.h"

namespace bazilion {

/// What an Agent and an Agent template both have: a model, a reasoning level and the persona files.
class MindForm : public Form {
    Q_OBJECT

public:
    explicit MindForm(const Directory& directory);

    void showValues(std::string_view model, Reasoning reasoning, const Persona& persona);
    /// What the model's field says while it is empty.
    void setModelHint(const QString& hint);
    std::string model() const;
    Reasoning reasoning() const;

    /// Gives the params of an edit the values that were changed here, and no others.
    template <class Params>
    void addChanges(Params& params) const {
        params.model = editedValue(m_model) ? std::optional(model()) : std::nullopt;
        params.reasoning = editedValue(m_reasoning) ? std::optional(reasoning()) : std::nullopt;
        params.persona = editedPersona();
    }
    Persona editedPersona() const;

private:
    Select* m_model;
    Select* m_reasoning;
    std::vector<std::pair<std::optional<std::string> Persona::*, QPlainTextEdit*>> m_files;
};

/// Offers the directory's models, and takes any other `provider:model` that is typed.
Select* makeModelSelect(const Directory& directory);

/// Each entry's value is the name of a `Reasoning`.
void addReasoningLevels(Select* select);

} // namespace bazilion
