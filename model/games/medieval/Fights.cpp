#include "Fights.h"

#include "model/base/Tr.h"

#include <limits>

namespace fyrd::medieval {

namespace {

class DuelOnTable {
public:
    DuelOnTable(Umpire &umpire, const std::array<ItemId, 2> &units, const std::array<Duellist, 2> &duellists)
        : m_umpire(umpire)
        , m_fighters{Fighter(umpire, units[0]), Fighter(umpire, units[1])}
        , m_sides{Stand{duellists[0], duellists[1]}, Stand{duellists[1], duellists[0]}}
    {
    }

    void fight()
    {
        m_umpire
            .tell(
                {Tr::tr("%1 fights %2.").arg(m_fighters[0].title(), m_fighters[1].title()), "duel", m_fighters[0].id()},
                EventKind::Melee)
            .target
            = m_fighters[1].id();
        rollDice(0);
        rollDice(1);
        useBanners();
        bidMight();
        const int winner = findWinner();
        Fighter &loser = m_fighters[1 - winner];
        m_umpire.tell({(m_sides[winner].ridesDown() ? Tr::tr("%1 wins, and %2 is knocked down.")
                                                    : Tr::tr("%1 wins, and %2 backs away."))
                           .arg(m_fighters[winner].title(), loser.title()),
                       "duel", m_fighters[winner].id()});
        if (m_sides[winner].strikes() > 0)
            loser.suffer(m_fighters[winner].strike(m_sides[winner].strikes(), m_sides[winner].woundRoll(),
                                                   loser.woundsLeft() + loser.points("fate")),
                         loser.woundsLeft());
    }

private:
    auto standingOf(int side) const { return m_sides[side].standingWith(m_dice[side].last()); }

    void rollDice(int side)
    {
        const Fighter &fighter = m_fighters[side];
        m_dice[side]
            = m_umpire.roll(m_sides[side].dice(),
                            {Tr::tr("%1: roll %n duel die(dice).", nullptr, m_sides[side].dice()).arg(fighter.title()),
                             "duel", fighter.id()});
        std::ranges::sort(m_dice[side]);
        m_umpire.tell({Tr::tr("%1 scores %2, with Fight %3.")
                           .arg(fighter.title())
                           .arg(standingOf(side).first)
                           .arg(standingOf(side).second),
                       "duel", fighter.id()},
                      EventKind::Check);
    }

    void useBanners()
    {
        std::array banners{m_sides[0].own.banner, m_sides[1].own.banner};
        while (standingOf(0) != standingOf(1)) {
            const int loser = standingOf(0) < standingOf(1) ? 0 : 1;
            if (!std::exchange(banners[loser], false))
                return;
            const Fighter &fighter = m_fighters[loser];
            m_dice[loser].first()
                = m_umpire.rollOne({Tr::tr("%1: roll the lowest die again, for the banner.").arg(fighter.title()),
                                    "banners", fighter.id()});
            std::ranges::sort(m_dice[loser]);
            m_umpire.tell({Tr::tr("With the banner, %1 scores %2.").arg(fighter.title()).arg(standingOf(loser).first),
                           "banners", fighter.id()},
                          EventKind::Check);
        }
    }

    /// Offers the cheapest raise that would change the result. Returns whether it was bought.
    bool raise(int side)
    {
        const auto enemys = standingOf(1 - side);
        int &die = m_dice[side].last();
        int wanted = die + 1;
        while (
            wanted <= 6
            && (m_sides[side].standingWith(wanted) < enemys || m_sides[side].standingWith(wanted) == standingOf(side)))
            ++wanted;
        if (standingOf(side) > enemys || wanted > 6
            || !m_fighters[side].spends("might", wanted - die,
                                        m_sides[side].standingWith(wanted) == enemys ? Tr::tr("to draw level")
                                                                                     : Tr::tr("to win the duel")))
            return false;
        die = wanted;
        return true;
    }

    void bidMight()
    {
        for (int side = 0, passes = 0; passes < 2;) {
            const bool hasRaised = raise(side);
            passes = hasRaised ? 0 : passes + 1;
            side = hasRaised ? side : 1 - side;
        }
    }

    int findWinner()
    {
        if (standingOf(0) != standingOf(1))
            return standingOf(0) > standingOf(1) ? 0 : 1;
        return m_umpire.rollOne({Tr::tr("It is a tie. Roll a die: %1 wins on 4+.").arg(m_fighters[0].title()), "duel",
                                 m_fighters[0].id()})
                       >= 4
                   ? 0
                   : 1;
    }

    Umpire &m_umpire;
    std::array<Fighter, 2> m_fighters;
    std::array<Stand, 2> m_sides;
    std::array<QList<int>, 2> m_dice; ///< Each side's, the lowest first.
};

constexpr int anyNumber = std::numeric_limits<int>::max();

} // namespace

void fightDuel(Umpire &umpire, const std::array<ItemId, 2> &units, const std::array<Duellist, 2> &duellists)
{
    DuelOnTable(umpire, units, duellists).fight();
}

void shoot(Umpire &umpire, const ItemId &shooters, const ItemId &target, const Volley &volley)
{
    Fighter shooter(umpire, shooters);
    Fighter victim(umpire, target);
    umpire.tell({Tr::tr("%1 shoot at %2.").arg(shooter.title(), victim.title()), "shooting", shooters}, EventKind::Shot)
        .target
        = target;
    int ones = 0;
    int hits = shooter.rollToReach(volley.shots, volley.toHit, volley.shots, {Tr::tr("To hit"), "shooting"}, &ones);
    for (int obstacle = 0; obstacle < volley.obstacles; ++obstacle)
        hits = shooter.rollToReach(hits, 4, hits, {Tr::tr("To pass what is in the way"), "shooting"});
    victim.suffer(shooter.strike(hits, WoundRoll::of(volley.strength, volley.defence), anyNumber), anyNumber);
    if (volley.mishap && ones > 0) {
        umpire.tell({Tr::tr("Mishaps, on a 1 to shoot: %1.").arg(ones), volley.weapon->article, shooters});
        shooter.suffer(shooter.strike(ones, *volley.mishap, 0), anyNumber);
    }
}

void testCourage(Umpire &umpire, const ItemId &unit, int courage)
{
    Fighter fighter(umpire, unit);
    int shortfall
        = courageToPass - courage
          - umpire.rollTotal(2, {Tr::tr("%1: roll two dice for Courage.").arg(fighter.title()), "courage", unit});
    umpire.tell(
        {Tr::tr("%1 scores %2, with Courage %3.").arg(fighter.title()).arg(courageToPass - shortfall).arg(courage),
         "courage", unit},
        EventKind::Check);
    const bool canPass = shortfall <= fighter.points("will") + fighter.points("might");
    for (const char *pool : {"will", "might"}) {
        const int points = std::min(shortfall, fighter.points(pool));
        if (canPass && points > 0 && fighter.spends(pool, points, Tr::tr("on the test")))
            shortfall -= points;
    }
    umpire.tell({(shortfall <= 0 ? Tr::tr("%1 passes the test.") : Tr::tr("%1 fails the test.")).arg(fighter.title()),
                 "courage", unit});
}

} // namespace fyrd::medieval
