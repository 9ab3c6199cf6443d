#include "app/desktop/agents/mind_form.h"

#include "app/desktop/session/strings.h"

namespace bazilion {

Select* makeModelSelect(const Directory& directory) {
    auto* select = new Select("model");
    select->setEditable(true);
    select->setInsertPolicy(QComboBox::NoInsert);
    select->setCompleter(nullptr);
    select->lineEdit()->setPlaceholderText(MindForm::tr("provider:model"));
    const auto offer = [select, &directory] {
        const auto typed = select->value();
        select->clear();
        for (const auto& model : directory.models()) {
            select->addItem(model, model);
        }
        select->setValue(typed);
    };
    QObject::connect(&directory, &Directory::providersChanged, select, offer);
    offer();
    return select;
}

void addReasoningLevels(Select* select) {
    const QStringList levels{MindForm::tr("Off"),    MindForm::tr("Minimal"), MindForm::tr("Low"),
                             MindForm::tr("Medium"), MindForm::tr("High"),    MindForm::tr("Extra high")};
    for (int index = 0; const auto name : enumNames(Reasoning{})) {
        select->addItem(levels.at(index++), toQString(name));
    }
}

MindForm::MindForm(const Directory& directory)
    : m_model(makeModelSelect(directory)), m_reasoning(new Select("reasoning")) {
    addReasoningLevels(m_reasoning);
    auto* thinking = makeRow({}, {}, 12);
    thinking->addWidget(labelled(tr("Model"), m_model), 2);
    thinking->addWidget(labelled(tr("Reasoning"), m_reasoning), 1);
    add(thinking);

    addHeading(tr("Persona"), tr("Markdown files that are read at the start of each turn."));
    const auto addFile = [this](std::optional<std::string> Persona::* member, const QString& file,
                                const QString& purpose) {
        auto* edit = addField(file, makeTextEdit(file, 132), purpose);
        m_files.emplace_back(member, edit);
    };
    addFile(&Persona::soul, "SOUL.md", tr("Values and way of working."));
    addFile(&Persona::identity, "IDENTITY.md", tr("Name and role."));
    addFile(&Persona::agents, "AGENTS.md", tr("Standing instructions."));
    addFile(&Persona::tools, "TOOLS.md", tr("Notes on tools."));
}

void MindForm::showValues(std::string_view model, Reasoning reasoning, const Persona& persona) {
    showStored(m_model, model);
    showStored(m_reasoning, nameOf(reasoning));
    for (const auto& [member, edit] : m_files) {
        showStored(edit, (persona.*member).value_or(""));
    }
}

void MindForm::setModelHint(const QString& hint) {
    m_model->lineEdit()->setPlaceholderText(hint);
}

std::string MindForm::model() const {
    return m_model->value().trimmed().toStdString();
}

Reasoning MindForm::reasoning() const {
    return enumFromName<Reasoning>(m_reasoning->value().toStdString()).value_or(Reasoning::Off);
}

Persona MindForm::editedPersona() const {
    Persona persona;
    for (const auto& [member, edit] : m_files) {
        persona.*member = editedValue(edit);
    }
    return persona;
}

} // namespace bazilion
