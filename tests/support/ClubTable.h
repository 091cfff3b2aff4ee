#pragma once

#include "Fixtures.h"
#include "model/game/Referee.h"
#include "model/playtest/Simulation.h"

namespace fyrd::test {

// Tables for the games of the skirmish engine. Lengths here are in the game's own unit.

/// One of the scenarios in data/skirmish.
Scenario skirmishSample(const QString &name);

/// An open table of 48 × 36, or of 120 × 90 in centimetres. Each unit is "id troop models x y", with a star after its
/// id if it has the leader. The \a rest is JSON keys to add, in which single quotes stand for double ones.
Scenario clubTable(const QString &system, const QStringList &attackers, const QStringList &defenders,
                   const QByteArray &rest = {});

/// One of the games in data/games, with \a from replaced by \a to in one of its files.
std::shared_ptr<const LooseGame> alteredGame(const QString &id, const QString &file, const QByteArray &from,
                                             const QByteArray &to);

BattleTotals totalsOf(const Scenario &scenario, ByRole<CommanderKind> commanders, int battles, int threads = 2);

/// A refereed battle that a test plays by hand.
class Umpire {
public:
    explicit Umpire(const Scenario &scenario, const GameSystem *game = nullptr);

    const Question &question() const { return now->question(); }
    /// These three return the refusal, or nothing if the referee takes the order.
    QString order(const ItemId &unit, const QString &order, const ItemId &target = {});
    QString move(const ItemId &unit, double degrees, std::optional<double> length = {}, const QString &order = "run",
                 const ItemId &target = {});
    QString say(const Reply &reply);
    /// Answers a question with each number: a result, or else one digit for each die.
    void roll(const QList<int> &numbers);
    /// Has every unit that is asked for stand, until it is the go of \a side in that \a turn.
    void standUntil(int turn, Role side);

    Unit unit(const ItemId &id) const { return *now->table().unit(id); }
    QPointF placeOf(const ItemId &id) const { return *unit(id).position / m_scale; }
    int woundsOf(const ItemId &id) const;
    bool is(const ItemId &id, const QString &condition) const { return unit(id).state.conditions.contains(condition); }
    QString story() const;

    Moment now;

private:
    const GameSystem &m_game;
    double m_scale;
    BattleAccount m_account;
};

/// Whether two places are within a fiftieth of a unit.
bool isNear(QPointF one, QPointF other);

} // namespace fyrd::test
