#include "Generating.h"

#include "model/base/Tr.h"
#include "model/game/Generator.h"
#include "model/playtest/balance/Balance.h"
#include "views/common/Dialogs.h"
#include "views/common/Waiting.h"

#include <QSettings>
#include <QThread>

namespace fyrd {

namespace {

constexpr auto evenKey = "generator/even";

} // namespace

bool generatesEven()
{
    return QSettings().value(evenKey, true).toBool();
}

void setGeneratesEven(bool even)
{
    QSettings().setValue(evenKey, even);
}

std::optional<Scenario> generateScenario(QWidget *parent, const GameSystem &game, const Scenario &blank, quint32 seed)
{
    Result<Scenario> made;
    const auto search = [&](const Progress &progress) {
        made = generateEven(game, blank, seed, QThread::idealThreadCount(), progress);
    };
    if (!generatesEven() || !game.battleRules())
        made = game.generator()->generate(blank, seed);
    else if (!waitFor(parent, Tr::tr("Playing the scenario to make it even…"), search))
        return std::nullopt;
    if (!reportFailure(parent, Tr::tr("No table could be generated."), made.map([](const Scenario &) {})))
        return std::nullopt;
    return *made;
}

} // namespace fyrd
