#include "app/desktop/teams/placement_field.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/widgets/form.h"

namespace bazilion {

PlacementField::PlacementField() : m_select(new Select("placement")) {
    auto* meaning = makeLabel({}, "caption");
    const auto add = [this](Placement placement, const QString& name, const QString& text) {
        m_select->addItem(name, toQString(nameOf(placement)));
        m_select->setItemData(m_select->count() - 1, text, Qt::AccessibleDescriptionRole);
    };
    connect(m_select, &QComboBox::currentIndexChanged, meaning,
            [this, meaning] { meaning->setText(m_select->currentData(Qt::AccessibleDescriptionRole).toString()); });
    const auto byDefault = tr("It gets the edges that its Agent template names.");
    add(Placement::ProfileDefaults, tr("As its template says"), byDefault);
    add(Placement::Open, tr("Open"), tr("It talks both ways with you, with every member and with other Teams."));
    add(Placement::Isolated, tr("Isolated"),
        tr("Nobody can reach it, not even you, until you draw its edges in Policy."));
    meaning->setText(byDefault);
    setLayout(makeColumn({Form::labelled(tr("Placement"), m_select), meaning}, {}, 6));
}

Placement PlacementField::placement() const {
    return enumFromName<Placement>(m_select->value().toStdString()).value_or(Placement::Isolated);
}

} // namespace bazilion
