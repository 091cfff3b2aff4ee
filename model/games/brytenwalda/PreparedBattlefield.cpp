#include "PreparedBattlefield.h"

#include "Watcher.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/NoPeeking.h"
#include "model/games/brytenwalda/commanders/SimpleCommanders.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

namespace fyrd::brytenwalda {

namespace {

std::unique_ptr<Commander> makeCommander(CommanderKind kind, const Battlefield &field, const Routes &routes,
                                         const Weights &weights)
{
    switch (kind) {
    case CommanderKind::Steady:
    case CommanderKind::Green: break;
    case CommanderKind::Cunning: return std::make_unique<CunningCommander>(field, routes, weights);
    case CommanderKind::Random: return std::make_unique<RandomCommander>(field);
    case CommanderKind::Hold: return std::make_unique<HoldCommander>(field);
    case CommanderKind::Rush: return std::make_unique<RushCommander>(field);
    }
    auto commander = std::make_unique<SteadyCommander>(field, routes, weights);
    if (kind == CommanderKind::Green)
        commander->setTemper(SteadyCommander::green);
    return commander;
}

} // namespace

PreparedBattlefield::PreparedBattlefield(Battlefield field)
    : CommonBattle(std::move(field))
    , m_routes(this->field())
{
}

const Weights &PreparedBattlefield::calibratedWeights() const
{
    std::call_once(m_weighing, [this] {
        m_calibrated = std::make_unique<Weights>(Weights::shipped());
        m_calibrated->calibration = calibration();
    });
    return *m_calibrated;
}

std::unique_ptr<Commander> PreparedBattlefield::commanderWith(const Weights &weights, CommanderKind kind) const
{
    return keptInTheDark(makeCommander(kind, field(), m_routes, weights));
}

std::unique_ptr<Commander> PreparedBattlefield::keptInTheDark(std::unique_ptr<Commander> commander) const
{
    return field().hasSecrets ? std::make_unique<NoPeekingCommander>(field(), std::move(commander))
                              : std::move(commander);
}

PreparedBattlefield::Judge PreparedBattlefield::judge(const Calibration &calibration) const
{
    const auto weights = std::make_shared<Weights>(Weights::shipped());
    weights->calibration = calibration;
    return [weights, judge = std::make_shared<Staff>(Staff{field(), m_routes, *weights})](const BattleState &state) {
        return winningChance(*judge, state);
    };
}

std::unique_ptr<PreparedBattlefield::Watcher> PreparedBattlefield::watcher(QList<WatchedPlace> places) const
{
    return std::make_unique<brytenwalda::Watcher>(field(), m_routes, std::move(places));
}

} // namespace fyrd::brytenwalda
