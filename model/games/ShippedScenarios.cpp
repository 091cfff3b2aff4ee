#include "ShippedScenarios.h"

#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QDir>

namespace fyrd {

namespace {

Scenario readShipped(const Systems &systems, const QString &path)
{
    return systems.readScenario(translatedData(readFile(path).value())).value();
}

} // namespace

Scenario firstShippedScenario(const Systems &systems)
{
    return readShipped(systems, ":/scenarios/" + systems.first().catalogue().setups.first().id + ".fyrd");
}

QList<Scenario> shippedScenarios(const Systems &systems)
{
    QList<Scenario> scenarios;
    for (const QFileInfo &file : QDir(":/scenarios").entryInfoList())
        scenarios << readShipped(systems, file.filePath());
    std::ranges::stable_sort(scenarios, {}, [&](const Scenario &scenario) {
        const GameSystem &game = systems.gameOf(scenario);
        return std::pair(systems.all().indexOf(&game), idsOf(game.catalogue().setups).indexOf(scenario.setup));
    });
    return scenarios;
}

} // namespace fyrd
