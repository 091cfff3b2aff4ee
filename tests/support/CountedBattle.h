#pragma once

#include "Fixtures.h"
#include "model/battle/Scorekeeper.h"
#include "model/dice/DiceCup.h"

namespace fyrd::test {

/// A point that is given in inches.
QPointF inInches(double x, double y);
/// An empty table of 72″ by 72″, for one of a game's set-ups.
Scenario bareTable(const QString &system, const QString &setup, const QList<Unit> &attackers,
                   const QList<Unit> &defenders = {});

/// A counted battle whose routines get loaded dice, and seeded ones once those run out.
class CountedBattle {
public:
    explicit CountedBattle(const Scenario &scenario, quint64 seed = 1);

    /// Runs a routine to its end, and returns what was logged. Each of the \a answers is a die, a card, or the place of
    /// a choice; with none left, the first choice is taken.
    QString run(const GivenOrder &routine, QList<int> answers = {});
    QString endMove(const QList<int> &answers = {}) { return run({.order = "end-move"}, answers); }
    void edit(const std::function<void(Scenario &)> &change);

    Scenario table() const { return now->table(); }
    Unit unit(const ItemId &id) const { return *table().unit(id); }
    qsizetype markers(const QString &kind) const;

    Moment now;

private:
    SeededCup m_cup;
};

} // namespace fyrd::test
