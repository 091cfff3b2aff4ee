#pragma once

#include "model/game/BattleAccount.h"
#include "model/output/print/Galley.h"

#include <QLineF>

namespace fyrd {

class Canvas;
class GameSystem;

/// Follows a battle's events, and draws the table as they leave it, with arrows for what happened on it.
class TurnMap {
public:
    TurnMap(const GameSystem &game, const Scenario &scenario, const BattleAccount &account);

    void follow(const ToldEvent &event);
    int modelsOf(const ItemId &unit) const { return m_units[unit].models + m_units[unit].modelsAway; }
    bool isFleeing(const ItemId &unit) const { return m_units[unit].fleeing; }

    /// Draws the map centred in \a room, with the arrows since the last picture.
    Slice takePicture(QSizeF room);
    /// What the arrows mean.
    static Slice key(double width);
    /// What the tags of the terrain, the markers and the units stand for, in a line.
    QString legend() const;

    struct Stroke {
        enum class Kind { Move, Charge, Shot, Flight, Melee, Fall, Stand };

        Kind kind;
        Role side;
        QLineF line; ///< In centimetres of the board. A melee or a fall is marked at its end.
        bool isAdvice = false; ///< The stroke shows what might have been done, in a colour of its own.

        void paint(const Canvas &canvas) const;
    };

    static std::function<void(const Canvas &)> painterOf(const QList<Stroke> &strokes);
    void add(const QList<Stroke> &strokes) { m_strokes += strokes; }
    /// Returns the strokes since the last call, and forgets them.
    QList<Stroke> takeStrokes() { return std::exchange(m_strokes, {}); }
    Scenario scenarioNow() const;

private:
    const GameSystem &m_game;
    const Scenario &m_scenario;
    QHash<ItemId, UnitSnapshot> m_units;
    TokenPlaces m_everyToken; ///< All that are on the table at some time.
    TokenPlaces m_tokens;
    QList<Stroke> m_strokes;
};

/// The arrows of the last \a latest events of \a battle, and a star in the middle of each of the \a melees.
QList<TurnMap::Stroke> latestStrokes(const GameSystem &game, const ToldBattle &battle, qsizetype latest,
                                     const QList<QLineF> &melees);

} // namespace fyrd
