#pragma once

#include "Measuring.h"

namespace fyrd::solo {

/// The convoy's enemy, as blinds, then as face-down cards, and at last as units.
class HiddenEnemy {
public:
    static constexpr QLatin1String cardKind{"card"};

    /// Takes up what the battle remembers, and stores it again when it is destroyed.
    explicit HiddenEnemy(Umpire &umpire);
    ~HiddenEnemy();
    Q_DISABLE_COPY_MOVE(HiddenEnemy)

    /// Returns the blind's number.
    QString placeBlind(QPointF spot);
    /// The same for an enemy beyond the edge, whom a \a spotter has seen.
    QString sightOffTable(QPointF spot, const ItemId &spotter);
    /// An enemy is found at \a spot, and shows himself at once.
    void flush(QPointF spot);
    /// Turns over the cards that the column's move has brought into view.
    void turnCardsInSight();
    void move();

    /// The enemy's units that can fight.
    static QList<Body> units(const Umpire &umpire);

private:
    struct State {
        static constexpr auto key = "enemy";
        void remember(Memory &memory);

        QStringList ripening; ///< The blinds that have rolled their 6, and become cards in the next move.
        QMap<QString, QPointF> offTable; ///< Where the spotter was, by the blind's id.
        QList<int> drawn; ///< The red pips of each card that has left the deck.
        QMap<QString, int> losses; ///< What each unit had lost by its last move.
        int unitsShown = 0;
    };

    QList<Marker> markersOf(QLatin1String kind) const;
    Distribution redPipsLeft() const;
    void turnCard(const Marker &card);
    void addUnits(int count, QPointF spot);
    void moveUnit(const ItemId &id, const QList<Body> &column);
    void moveCards(const QList<Body> &column);
    void rollOffTable();
    void rollForBlinds();

    Umpire &m_umpire;
    State m_state;
    bool m_hasAttacked = false;
};

} // namespace fyrd::solo
