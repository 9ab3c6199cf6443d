#include "app/desktop/designs/slot_panel.h"

#include "app/desktop/agents/mind_form.h"
#include "app/desktop/designs/roster_panel.h"
#include "app/desktop/session/template_names.h"

namespace bazilion::graph {

SlotPanel::SlotPanel(const Directory& directory, Model& model)
    : m_directory(directory), m_model(model), m_profile(new Select("slotProfile")), m_name(makeLineEdit("slotName")),
      m_modelName(makeModelSelect(directory)), m_reasoning(new Select("slotReasoning")) {
    setObjectName("slot");
    setLayout(
        makeColumn({Form::labelled(tr("Agent template"), m_profile), Form::labelled(tr("Name"), m_name)}, {}, 14));
    m_modelName->setObjectName("slotModel");
    m_modelName->lineEdit()->setPlaceholderText(tr("Default"));
    m_reasoning->addItem(tr("Default"), QString());
    addReasoningLevels(m_reasoning);
    m_modelOverride = addOverride(tr("Model"), m_modelName, [](Slot& slot) { slot.modelOverride.reset(); });
    m_reasoningOverride = addOverride(tr("Reasoning"), m_reasoning, [](Slot& slot) { slot.reasoningLevel.reset(); });

    connect(m_profile, &QComboBox::activated, this,
            [this] { edit({}, [this](Slot& slot) { slot.profileId = m_profile->value().toStdString(); }); });
    connect(m_name, &QLineEdit::textEdited, this,
            [this] { edit("name", [this](Slot& slot) { slot.agentName = unlessBlank(m_name->text()); }); });
    const auto takeModel = [this] {
        edit("model", [this](Slot& slot) { slot.modelOverride = unlessBlank(m_modelName->value()); });
    };
    connect(m_modelName, &QComboBox::activated, this, takeModel);
    connect(m_modelName->lineEdit(), &QLineEdit::textEdited, this, takeModel);
    connect(m_reasoning, &QComboBox::activated, this, [this] {
        edit({},
             [this](Slot& slot) { slot.reasoningLevel = enumFromName<Reasoning>(m_reasoning->value().toStdString()); });
    });
    connect(&model, &Model::changed, this, &SlotPanel::refresh);
    connect(&model, &Model::selectionChanged, this, &SlotPanel::refresh);
    connect(&directory, &Directory::profilesChanged, this, &SlotPanel::refresh);
}

SlotPanel::Override SlotPanel::addOverride(const QString& label, Select* control,
                                           const std::function<void(Slot&)>& clear) {
    const Override parts{makeLink(control->objectName() + "Reset", tr("Reset")), makeElided({}, "caption")};
    control->setAccessibleName(label);
    auto* heading = widgetOf(makeRow({makeWord(label, "strong"), nullptr, parts.reset}));
    heading->setFixedHeight(20);
    layout()->addWidget(widgetOf(makeColumn({heading, control, parts.fallback}, {}, 4)));
    connect(parts.reset, &QPushButton::clicked, this, [this, clear] { edit({}, clear); });
    return parts;
}

const Slot* SlotPanel::selected() const {
    const auto& nodes = m_model.selection().nodes;
    return nodes.size() == 1 ? m_model.slotOf(*nodes.begin()) : nullptr;
}

void SlotPanel::edit(const QString& field, const std::function<void(Slot&)>& change) {
    if (const auto* slot = selected()) {
        auto design = m_model.design();
        change(*std::ranges::find(design.roster, slot->id, &Slot::id));
        m_model.change(design, field.isEmpty() ? field : field + toQString(slot->id));
    }
}

void SlotPanel::refresh() {
    const auto* slot = selected();
    setVisible(slot != nullptr);
    if (slot == nullptr) {
        return;
    }
    const auto* profile = m_directory.profile(slot->profileId);
    m_profile->clear();
    for (const auto& each : allProfiles(m_directory)) {
        m_profile->addItem(shownName(each), toQString(each.id));
    }
    if (profile == nullptr) {
        m_profile->addItem(tr("%1 (missing)").arg(toQString(slot->profileId)), toQString(slot->profileId));
    }
    m_profile->setValue(toQString(slot->profileId));
    m_name->setPlaceholderText(toQString(slot->profileId));
    // A field that already means the value keeps its blanks and its cursor.
    if (unlessBlank(m_name->text()) != slot->agentName) {
        m_name->setText(toQString(slot->agentName.value_or("")));
    }
    if (unlessBlank(m_modelName->value()) != slot->modelOverride) {
        m_modelName->setValue(toQString(slot->modelOverride.value_or("")));
    }
    m_reasoning->setValue(slot->reasoningLevel ? toQString(nameOf(*slot->reasoningLevel)) : QString());
    m_modelOverride.reset->setVisible(slot->modelOverride.has_value());
    m_reasoningOverride.reset->setVisible(slot->reasoningLevel.has_value());
    const bool namesModel = profile != nullptr && !profile->model.empty();
    m_modelOverride.fallback->setText(namesModel ? tr("Default: %1").arg(toQString(profile->model))
                                                 : tr("Default: chosen at spawn"));
    const auto level = nameOf(profile != nullptr ? profile->reasoning : Reasoning::Off);
    m_reasoningOverride.fallback->setText(
        tr("Default: %1").arg(m_reasoning->itemText(m_reasoning->findData(toQString(level)))));
}

} // namespace bazilion::graph
