#include "views/warband/WarbandFiles.h"

#include "model/editing/Fragments.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"
#include "model/systems/Validation.h"
#include "views/common/Dialogs.h"

#include <QDir>

namespace fyrd {

namespace {

QString warbandFilter()
{
    return Tr::tr("Fyrd warband (*.fyrdband)");
}

} // namespace

void saveWarband(QWidget *parent, const Document &document, Role role)
{
    const Warband warband = extractWarband(document.scenario(), role);
    const QString path = askWhereToSave(parent, Tr::tr("Save the Warband"),
                                        fileNameFor(document.game().titleOf(warband.force)), {warbandFilter()});
    if (!path.isEmpty())
        reportFailure(parent, Tr::tr("The warband could not be saved."), writeFile(path, serialise(warband)));
}

void loadWarband(QWidget *parent, Document &document, Role role)
{
    const QString path = askWhatToOpen(parent, Tr::tr("Load a Warband"), warbandFilter());
    if (path.isEmpty())
        return;
    const auto insert = [&](const Warband &warband) {
        return validate(document.game(), warband).map([&] {
            document.edit(Tr::tr("Load a warband"),
                          [&](Scenario &scenario) { insertWarband(scenario, role, warband); });
        });
    };
    reportFailure(parent, Tr::tr("The warband could not be loaded."),
                  readFile(path).and_then([&](const QByteArray &bytes) {
                      return parseWarband(bytes).and_then(insert).map_error(atPlace(QDir::toNativeSeparators(path)));
                  }));
}

} // namespace fyrd
