#pragma once

#include "Procedure.h"
#include "model/base/Progress.h"

#include <QPointF>

#include <array>

namespace fyrd {

// Questions that take many answers from one procedure. All are built from its declared inputs.

/// One number to be read off an answer.
struct Measure {
    enum class Kind { Success, Outcome, Mean };
    Kind kind = Kind::Success;
    QString key;
    QString label;

    bool isChance() const { return kind != Kind::Mean; }
    double of(const Odds &odds) const;
};

QList<Measure> measuresOf(const Procedure &procedure, const Odds &odds);

/// The measure (y) at each value (x) of a numeric input, leaving out the values that the rules refuse.
QList<QPointF> sweep(Request request, const Input &input, const Measure &measure, const Progress &progress = {});

struct RankedChoice {
    Choice choice;
    Odds odds;
};

/// The opponent's legal choices, his best first: the one with the lowest Odds::balance().
QList<RankedChoice> rankOpponentsChoices(Request request);

/// Troops that fit along one side of a grid of match-ups.
struct TroopGroup {
    QString name; ///< Empty for all the troops.
    QList<Choice> troops;
};

/// All of \a troops, if they fit, and then each faction's. A list that is too long to read is cut up by name.
QList<TroopGroup> groupsOf(const QList<Choice> &troops);

/// Every troop of the first side (rows) against every troop of the second (columns).
class MatchUps {
public:
    enum class Parity { EqualSize, EqualCost };

    /// The procedure must have two sides. The size of the request's first side sets the size of both: at equal cost,
    /// the cheaper troop fields that many models and the dearer as many as come nearest in price.
    /// A side whose \a troops are empty has them all.
    MatchUps(Request request, Parity parity, Measure measure, std::array<QList<Choice>, 2> troops = {});

    const QList<Choice> &troops(int side) const { return m_troops.at(side); }
    const Measure &measure() const { return m_measure; }
    const Procedure &procedure() const { return m_request.procedure(); }
    Request requestAt(qsizetype row, qsizetype column) const;
    /// Empty where the rules refuse the pairing, or a dice program fails. Safe to call from any thread.
    QList<std::optional<double>> solveRow(qsizetype row) const;

private:
    Request m_request;
    Parity m_parity;
    Measure m_measure;
    std::array<QList<Choice>, 2> m_troops;
};

} // namespace fyrd
