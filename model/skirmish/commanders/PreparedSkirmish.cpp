#include "PreparedSkirmish.h"

#include "Cunning.h"
#include "SimpleCommanders.h"
#include "WinningChance.h"

namespace fyrd::skirmish {

namespace {

class NoPeekingCommander final : public CommonNoPeeking<Commander> {
public:
    using CommonNoPeeking::CommonNoPeeking;

    bool evades(const BattleState &state, int unit, int charger) override
    {
        return inner().evades(viewOf(state, unit), unit, charger);
    }
};

/// Notes who fought, and who slew whom.
class FightWatcher final : public CommonWatcher<Battlefield, Observer> {
public:
    FightWatcher(const Battlefield &field, const Routes &routes, QList<WatchedPlace> places)
        : CommonWatcher(field, std::move(places))
        , m_routes(routes)
    {
    }

private:
    void noteOwn(const event::Any &event, const BattleState &state) override
    {
        if (const auto *attack = std::get_if<event::Attacked>(&event)) {
            notes().noteFighting(attack->unit);
            if (shoots(attack->order))
                notes().deedsOf(attack->target).wasShotAt = true;
            else
                notes().noteFighting(attack->target);
        } else if (const auto *lost = std::get_if<event::Lost>(&event); lost && lost->models > 0) {
            notes().noteFall(factsOf(field(), state, lost->unit), lost->models,
                             {&lost->striker, lost->striker == nobody ? 0U : 1U});
        }
    }

    WatchedBattle::Hindrance hindranceOf(const BattleState &state, int unit) const override
    {
        const Formation &self = state.units[unit];
        const Formation *enemy = field().positionOf(state).nearestEnemy(self);
        return enemy && m_routes.toEnemy(self, enemy->centre()).isBarredFrom(self.centre())
                   ? WatchedBattle::Hindrance::Terrain
                   : WatchedBattle::Hindrance::None;
    }

    const Routes &m_routes;
};

} // namespace

PreparedSkirmish::PreparedSkirmish(Battlefield field)
    : CommonBattle(std::move(field))
    , m_routes(this->field())
{
}

std::unique_ptr<Commander> PreparedSkirmish::commanderWith(const Judgement &judgement, CommanderKind kind,
                                                           const std::stop_token &stop) const
{
    std::unique_ptr<Commander> commander;
    switch (kind) {
    case CommanderKind::Random: return std::make_unique<RandomCommander>(field());
    case CommanderKind::Hold: return std::make_unique<HoldCommander>(field());
    case CommanderKind::Rush: return std::make_unique<RushCommander>(field());
    case CommanderKind::Cunning: commander = std::make_unique<CunningCommander>(staff(judgement, stop)); break;
    case CommanderKind::Steady:
    case CommanderKind::Green:
        auto steady = std::make_unique<SteadyCommander>(staff(judgement, stop));
        if (kind == CommanderKind::Green)
            steady->setTemper(SteadyCommander::green);
        commander = std::move(steady);
    }
    return field().hasSecrets ? std::make_unique<NoPeekingCommander>(field(), std::move(commander))
                              : std::move(commander);
}

QString PreparedSkirmish::simplifications() const
{
    return field().rules->simplifications();
}

PreparedSkirmish::Judge PreparedSkirmish::judge(const Calibration &calibration) const
{
    return [calibration, judge = std::make_shared<Staff>(staff())](const BattleState &state) {
        return winningChance(*judge, state, calibration);
    };
}

std::unique_ptr<PreparedSkirmish::Watcher> PreparedSkirmish::watcher(QList<WatchedPlace> places) const
{
    return std::make_unique<FightWatcher>(field(), m_routes, std::move(places));
}

} // namespace fyrd::skirmish
