#include "views/houserules/CupboardDialog.h"

#include "model/base/Tr.h"
#include "model/game/TroopRules.h"
#include "model/table/PackingList.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/NumberBox.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace fyrd {

namespace {

/// Adds a tab with a box for each of \a kinds, which writes its number into \a counts.
void addShelf(QTabWidget &tabs, const QString &title, const QList<Choice> &kinds, QMap<QString, int> &counts,
              const QMap<QString, int> &needed)
{
    if (kinds.isEmpty())
        return;
    auto *shelf = new QWidget;
    auto *form = new QFormLayout(shelf);
    for (const Choice &kind : kinds) {
        auto *box = new NumberBox(-1, Cupboard::most, 0);
        box->setAccessibleName(kind.name);
        box->setSpecialValueText(Tr::tr("not counted"));
        box->setValue(counts.value(kind.id, -1));
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [&counts, id = kind.id](double count) {
            if (count < 0)
                counts.remove(id);
            else
                counts[id] = int(count);
        });

        QLabel *name = plainLabel(kind.name);
        name->setWordWrap(false);
        auto *row = new QHBoxLayout;
        row->addWidget(box);
        row->addWidget(
            plainLabel(needed.contains(kind.id) ? Tr::tr("%1 in this scenario").arg(needed[kind.id]) : QString()), 1);
        form->addRow(name, row);
    }
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(shelf);
    tabs.addTab(scroller, QString(title).replace(u'&', "&&"));
}

} // namespace

bool editCupboard(QWidget *parent, const Document &document)
{
    const GameSystem &game = document.game();
    const Catalogue &catalogue = game.catalogue();
    const Stock needed = stockOf(document.scenario());
    Cupboard cupboard = game.cupboard();

    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("The Club's Cupboard"));
    auto *tabs = new QTabWidget;
    addShelf(*tabs, Tr::tr("Terrain"), choicesFrom(catalogue.terrain), cupboard.terrain, needed.terrain);
    QList<Troop> troops = game.troopRules()->troops();
    for (const Faction &faction : catalogue.factions) {
        QList<Troop> own = troops;
        own.removeIf([&](const Troop &troop) { return troop.faction != faction.id; });
        troops.removeIf([&](const Troop &troop) { return troop.faction == faction.id; });
        addShelf(*tabs, faction.name, choicesFrom(own), cupboard.troops, needed.troops);
    }
    addShelf(*tabs, Tr::tr("Troops"), choicesFrom(troops), cupboard.troops, needed.troops);
    addShelf(*tabs, Tr::tr("Heroes"), choicesFrom(catalogue.heroes), cupboard.heroes, needed.heroes);

    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(Tr::tr("Say how many pieces and figures the club has for %1. The checks, the "
                                        "generator and Make It Even then keep within that. "
                                        "Fyrd takes it that there is enough of whatever is not counted.")
                                     .arg(catalogue.name)));
    layout->addWidget(tabs, 1);
    layout->addWidget(acceptOrCancel(&dialog, QDialogButtonBox::Save));
    dialog.resize(560, 660);

    const QString &folder = document.systems().houseRulesFolder();
    while (dialog.exec() == QDialog::Accepted) {
        if (reportFailure(parent, Tr::tr("The cupboard was not saved."),
                          folder.isEmpty()
                              ? failure(Tr::tr("House rules are turned off, and the cupboard is kept among them."))
                              : cupboard.save(folder, game.id())))
            return true;
    }
    return false;
}

} // namespace fyrd
