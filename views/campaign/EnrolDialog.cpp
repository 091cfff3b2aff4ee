#include "EnrolDialog.h"

#include "ChangeDialog.h"
#include "model/base/Tr.h"
#include "model/editing/Fragments.h"
#include "model/table/Costs.h"
#include "model/table/Names.h"
#include "views/common/Actions.h"
#include "views/common/WarbandFiles.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QToolButton>

namespace fyrd {

std::optional<Ledger> askToEnrol(QWidget *parent, const Ledger &ledger, const Document &scenario)
{
    const GameSystem &game = ledger.game();
    ChangeDialog dialog(parent, Tr::tr("Add a warband"), ledger);
    QComboBox *source = dialog.choice(Tr::tr("From"), {});
    QLineEdit *name = dialog.text(Tr::tr("Name"));
    QDoubleSpinBox *treasury = dialog.number(Tr::tr("Treasury"), 0, CampaignWarband::maxTreasury, 0);

    QList<Warband> offered;
    const auto offer = [&](const QString &label, const Warband &warband) {
        offered << warband;
        source->addItem(label);
    };
    // What is left of its budget is a warband's first treasury.
    QObject::connect(source, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        const Warband &warband = offered[index];
        name->setText(titleOf(game, warband.force));
        treasury->setValue(warband.force.budget - costOf(game, {.customTroops = warband.customTroops}, warband.force));
    });
    const Scenario open = scenario.systems().selfContained(scenario.committed());
    for (const Force &force : open.forces) {
        if (&scenario.game() == &game && !force.units.isEmpty())
            offer(Tr::tr("The open scenario: %1").arg(titleOf(game, force)), extractWarband(open, force.role));
    }
    for (const Faction &faction : game.catalogue().factions)
        offer(Tr::tr("Nobody yet: %1").arg(faction.name),
              {game.id(), {.faction = faction.id, .budget = game.catalogue().usualBudget}});

    dialog.add(buttonFor(makeAction(&dialog, {"open", Tr::tr("From a File…")},
                                    [&] {
                                        if (const std::optional<Warband> loaded = askForWarband(&dialog, game)) {
                                            offer(titleOf(game, loaded->force), *loaded);
                                            source->setCurrentIndex(source->count() - 1);
                                        }
                                    }),
                         Qt::ToolButtonTextBesideIcon));

    return dialog.ask([&](Ledger &changed) {
        Warband warband = offered[source->currentIndex()];
        warband.force.name = name->text().simplified();
        return changed.enrol(warband, int(treasury->value()));
    });
}

} // namespace fyrd
