#pragma once

#include "model/dice/DiceCup.h"
#include "model/games/brytenwalda/PreparedBattlefield.h"
#include "model/games/brytenwalda/battle/Action.h"
#include "model/games/brytenwalda/battle/Recorder.h"
#include "model/playtest/Simulation.h"
#include "tests/support/Fixtures.h"

namespace fyrd::test {

/// An open table 60 cm square, with the attacker's edge to the south. The defenders are turned to face south.
Scenario openTable(const QList<Unit> &attackers, QList<Unit> defenders, const QString &setup = "pitched-battle");
Unit unitAt(const ItemId &id, const QString &troop, QPointF position, int models = 6);
Unit withHero(Unit unit, const QString &kind = "chieftain");
Terrain pieceAt(const ItemId &id, const QString &kind, const QRectF &place, bool objective = false);
/// A river from the west edge to the east, with a bridge if \a bridgeAt is given.
Terrain riverAcross(double y, std::optional<double> bridgeAt = {});

std::shared_ptr<const brytenwalda::PreparedBattlefield> preparedFor(const Scenario &scenario);
BattleTotals simulated(const Scenario &scenario, ByRole<CommanderKind> commanders, int battles, int threads = 2);

/// The engine's own account of a battle between steady commanders who think as they do with a referee.
BattleAccount toldAsRefereed(const Scenario &scenario, quint64 seatingSeed, quint64 diceSeed);
/// Each event's text, with its dice.
QStringList linesOf(const BattleAccount &account);

/// A battle that a test plays by hand, one activation at a time and in any order.
class Skirmish : private brytenwalda::Commander {
public:
    explicit Skirmish(const Scenario &scenario);

    int indexOf(const ItemId &id) const;
    brytenwalda::Formation &unit(const ItemId &id) { return state.units[indexOf(id)]; }
    brytenwalda::Action move(const ItemId &id, brytenwalda::OrderKind order, double degrees) const;
    brytenwalda::Action attack(const ItemId &id, brytenwalda::OrderKind order, const ItemId &target) const;

    bool allows(const brytenwalda::Action &action);
    /// Plays a legal action. After these \a faces the dice show 1 and 2 by turns, which pass every check.
    void play(const brytenwalda::Action &action, const QList<int> &faces = {});
    /// Ends the turn. Units that have yet to act stand still.
    void finishTurn();
    QString story() const;

    brytenwalda::BattleState state;
    brytenwalda::Reaction reaction = brytenwalda::Reaction::Stand;

private:
    explicit Skirmish(std::shared_ptr<const brytenwalda::PreparedBattlefield> prepared);

    brytenwalda::Action act(const brytenwalda::BattleState &now) override { return {now.waitingUnits().front()}; }
    brytenwalda::Reaction react(const brytenwalda::BattleState &, int, int) override { return reaction; }
    bool seizesInitiative(const brytenwalda::BattleState &, Role) override { return true; }
    bool leaves(const brytenwalda::BattleState &, int, Edge) override { return true; }
    bool takes(const brytenwalda::BattleState &, int, int) override { return true; }
    std::optional<brytenwalda::Action> raid(const brytenwalda::BattleState &now, int raider) override;

    std::shared_ptr<const brytenwalda::PreparedBattlefield> m_prepared;
    brytenwalda::Recorder m_recorder;
};

} // namespace fyrd::test
