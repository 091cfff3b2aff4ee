#include "WarbandFiles.h"

#include "Dialogs.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/editing/Fragments.h"
#include "model/table/Names.h"
#include "model/table/Prices.h"
#include "model/table/Validation.h"

#include <QDir>
#include <QMessageBox>
#include <QWidget>

namespace fyrd {

namespace {

QString warbandFilter()
{
    return Tr::tr("Fyrd warband (*.fyrdband)");
}

} // namespace

void saveWarband(QWidget *parent, const Document &document, Role role)
{
    Warband warband = extractWarband(document.systems().selfContained(document.scenario()), role);
    warband.pricesWhenSaved
        = pricesIn(document.game(), {.forces = {warband.force}, .customTroops = warband.customTroops});
    const QString path = askWhereToSave(parent, Tr::tr("Save the Warband"),
                                        fileNameFor(titleOf(document.game(), warband.force)), {warbandFilter()});
    if (!path.isEmpty())
        reportFailure(parent, Tr::tr("The warband could not be saved."), writeFile(path, serialise(warband)));
}

std::optional<Warband> askForWarband(QWidget *parent, const GameSystem &game)
{
    const QString path = askWhatToOpen(parent, Tr::tr("Load a Warband"), warbandFilter());
    if (path.isEmpty())
        return std::nullopt;
    std::optional<Warband> loaded;
    const auto keep = [&](const Warband &warband) { return validate(game, warband).map([&] { loaded = warband; }); };
    reportFailure(parent, Tr::tr("The warband could not be loaded."),
                  readFile(path).and_then([&](const QByteArray &bytes) {
                      return parseWarband(bytes).and_then(keep).map_error(atPlace(QDir::toNativeSeparators(path)));
                  }));
    if (loaded)
        reportRepricings(parent, repricings(game, *loaded));
    return loaded;
}

void loadWarband(QWidget *parent, Document &document, Role role)
{
    if (const std::optional<Warband> warband = askForWarband(parent, document.game()))
        document.edit(Tr::tr("Load a warband"),
                      [&](Scenario &scenario) { insertWarband(document.game(), scenario, role, *warband); });
}

void reportRepricings(QWidget *parent, const QStringList &changes)
{
    if (!changes.isEmpty())
        PlainMessageBox(parent, QMessageBox::Information, Tr::tr("Prices have changed since this file was saved."),
                        abridged(changes, 12).join(u'\n'))
            .exec();
}

} // namespace fyrd
