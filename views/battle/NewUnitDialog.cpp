#include "NewUnitDialog.h"

#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/game/TroopRules.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "views/common/Dialogs.h"
#include "views/common/NumberBox.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace fyrd {

void askForNewUnit(QWidget *parent, TableEditor &battle, const ItemId &blind)
{
    const GameSystem &game = battle.game();
    const Scenario scenario = battle.committed();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("A Unit Appears"));
    auto *form = new QFormLayout(&dialog);
    const auto addRow = [form]<typename Field>(const QString &label, Field *field) {
        field->setAccessibleName(label);
        form->addRow(label, field);
        return field;
    };
    QComboBox *side = addRow(Tr::tr("Side"), new QComboBox);
    QComboBox *troop = addRow(Tr::tr("Troop"), new QComboBox);
    NumberBox *models = addRow(Tr::tr("Models"), new NumberBox(1, Unit::maxModels, 0));
    QLineEdit *name = addRow(Tr::tr("Name"), new QLineEdit);
    form->addRow(acceptOrCancel(&dialog));

    QObject::connect(troop, &QComboBox::currentIndexChanged, &dialog, [&] {
        if (const std::optional<Troop> chosen = findTroop(game, scenario, troop->currentData().toString())) {
            const QList<int> sizes = game.troopRules()->unitSizes(*chosen);
            models->setMaximum(game.battleRules() ? std::ranges::max(sizes) : Unit::maxModels);
            models->setValue(sizes.first());
            name->setPlaceholderText(chosen->name);
        }
    });
    QObject::connect(side, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        troop->clear();
        for (const Troop &each : troopsFor(game, scenario, scenario.forces[index]))
            troop->addItem(each.name, each.id);
    });
    for (const Force &force : scenario.forces)
        side->addItem(nameOf(force.role) + ": " + titleOf(game, force));
    if (dialog.exec() != QDialog::Accepted || troop->count() == 0)
        return;

    const Force &force = scenario.forces[side->currentIndex()];
    const Marker *marker = findById(scenario.markers, blind);
    const QPointF spot
        = marker ? marker->position : scenario.board.strip(force.edge, scenario.board.depth / 4).center();
    const Unit unit{.troop = troop->currentData().toString(),
                    .name = name->text().simplified(),
                    .models = int(models->value()),
                    .facing = facingFrom(force.edge)};
    ItemId added;
    battle.edit(Tr::tr("A unit appears"), [&](Scenario &table) {
        table.markers.removeIf([&](const Marker &each) { return each.id == blind; });
        added = addUnit(game, table, force.role, unit, spot);
    });
    battle.select({added});
}

} // namespace fyrd
