#include "UnitCombat.h"

#include "model/base/Tr.h"

namespace fyrd::solo {

namespace {

// A warband's state counts these for the fight that it is in.
constexpr auto roundsFought = "roundsFought";
constexpr auto pushedBack = "pushedBack";
constexpr auto inspired = "inspired";

/// Each group of warbands that contacts with enemies link. A side's largest unit leads it, and comes first.
QList<ByRole<QList<Body>>> combatsAmong(QList<Body> warbands)
{
    std::ranges::stable_sort(warbands, std::greater(), &Body::models);
    QList<ByRole<QList<Body>>> combats;
    while (!warbands.isEmpty()) {
        QList<Body> linked{warbands.takeFirst()};
        for (qsizetype next = 0; next < linked.size(); ++next) {
            const auto joining = std::ranges::stable_partition(warbands, [body = linked[next]](const Body &other) {
                return other.role == body.role || gapBetween(body, other) > touching;
            });
            linked += QList<Body>(joining.begin(), joining.end());
            warbands.erase(joining.begin(), joining.end());
        }
        std::ranges::stable_sort(linked, std::greater(), &Body::models);
        ByRole<QList<Body>> combat;
        for (const Body &body : std::as_const(linked))
            combat[body.role] << body;
        if (linked.size() > 1)
            combats << combat;
    }
    return combats;
}

int fullRanksOf(const Body &body)
{
    return std::max(1, body.models / body.front);
}

class UnitCombat {
public:
    UnitCombat(Umpire &umpire, ByRole<QList<Body>> sides, const QHash<ItemId, int> &deeds)
        : m_umpire(umpire)
        , m_tribes(umpire)
        , m_sides(std::move(sides))
        , m_chiefs{m_tribes.chiefOf(lead(Role::Attacker)), m_tribes.chiefOf(lead(Role::Defender))}
        , m_deeds(deeds)
    {
    }

    void fightRound()
    {
        const ByRole<int> points{askForPoints(Role::Attacker), askForPoints(Role::Defender)};
        const QList<Sum> sums{rollFor(Role::Attacker, points.attacker), rollFor(Role::Defender, points.defender)};
        const int margin = sums[0].total() - sums[1].total();
        const Role winner = margin >= 0 ? Role::Attacker : Role::Defender;
        const bool isDecided = std::abs(margin) >= decisiveLead;
        const auto [lower, higher] = std::minmax({sums[0].total(), sums[1].total()});
        m_umpire
            .tell(
                {(isDecided ? Tr::tr("%1 beat %2, by %3 to %4.") : Tr::tr("%1 and %2 fight on, at %3 to %4."))
                     .arg(titleOf(winner), titleOf(opposite(winner)), QString::number(higher), QString::number(lower)),
                 "unit-combat", lead(winner).id},
                EventKind::Melee)
            .sums
            = sums;

        const int rounds = 1
                           + std::max(m_tribes.count(lead(Role::Attacker).id, roundsFought),
                                      m_tribes.count(lead(Role::Defender).id, roundsFought));
        for (const Body &body : m_sides.attacker + m_sides.defender)
            m_umpire.unit(body.id).state.counts[roundsFought] = isDecided || rounds == roundsInMove ? 0 : rounds;
        if (isDecided) {
            pushBack(opposite(winner));
            pursue(opposite(winner));
        } else if (rounds == roundsInMove) {
            withdraw(Role::Attacker, inch);
            withdraw(Role::Defender, inch);
        }
    }

private:
    const Body &lead(Role side) const { return m_sides[side].first(); }
    QString titleOf(Role side) const { return m_umpire.titleOf(lead(side).id); }

    int askForPoints(Role side)
    {
        const ItemId high = m_tribes.highChiefOf(side);
        const int spare = high.isEmpty() ? 0 : m_tribes.count(high, chief::commandPoints);
        if (spare == 0)
            return 0;
        QStringList options;
        for (int points = 0; points <= std::min(spare, 6); ++points)
            options << QString::number(points);
        const int points = m_umpire.choose(
            options, {Tr::tr("How many Command Points does %1 spend on %2?").arg(m_umpire.titleOf(high), titleOf(side)),
                      "command", high});
        m_tribes.add(high, chief::commandPoints, -points);
        m_tribes.add(lead(side).id, inspired, points);
        return points;
    }

    bool isUphill(Role side) const
    {
        const QPointF own = lead(side).centre();
        return std::ranges::any_of(m_umpire.pieces(), [&](const Table::Piece &piece) {
            return piece.type.look == TerrainLook::Hill && piece.ground.contains(own)
                   && distance(own, piece.centre) < distance(lead(opposite(side)).centre(), piece.centre);
        });
    }

    /// An enemy is on the flank if no part of him is ahead of the unit's front rank.
    bool isFlanked(const Body &body) const
    {
        const double front = -formationSize(body, body.type.base).height() / 2;
        return std::ranges::any_of(m_sides[opposite(body.role)], [&](const Body &enemy) {
            return gapBetween(body, enemy) <= touching
                   && placedAt(body.centre(), body.facing).inverted().map(enemy.centre()).y() > front;
        });
    }

    Sum rollFor(Role side, int points)
    {
        const Body &own = lead(side);
        const Traits traits = Traits::of(own.type);
        const ItemId &chief = m_chiefs[side];
        const int dice = m_umpire.rollTotal(
            int(m_sides[side].size()),
            {Tr::tr("%1: roll a die for each unit in contact.").arg(titleOf(side)), "unit-combat", own.id});
        const QHash<QString, int> times{
            {"fanatics", int(traits.areFanatics)},
            {"foreigners", int(traits.areForeigners)},
            {"flanked", int(std::ranges::any_of(m_sides[side], [this](const Body &body) { return isFlanked(body); }))},
            {"higherClass", int(traits.socialClass < Traits::of(lead(opposite(side)).type).socialClass)},
            {"mail", int(traits.save == 4)},
            {"uphill", int(isUphill(side))},
            {"skulking", int(!chief.isEmpty() && m_tribes.has(chief, chief::skulking))},
            {"chiefsDeed", m_deeds.value(chief)},
            {"pushBacks", m_tribes.count(own.id, pushedBack)},
            {"commandPoints", points},
            {"modifier", std::max(0, fullRanksOf(own) - 2) / 2}};
        return {titleOf(side), QList<Sum::Term>{{Tr::tr("Dice"), {}, dice}} + termsOf(clashModifiers(), times)};
    }

    void withdraw(Role side, double length)
    {
        for (const Body &body : std::as_const(m_sides[side])) {
            shift(m_umpire, body.id,
                  bearing(nearestTo(body.centre(), m_sides[opposite(side)])->centre(), body.centre()), length);
            m_umpire.tell(
                {Tr::tr("%1 withdraw %2.").arg(m_umpire.titleOf(body.id), inInches(length)), "unit-combat", body.id},
                EventKind::Move);
        }
    }

    void pushBack(Role loser)
    {
        withdraw(loser, 6 * inch);
        for (const Body &body : std::as_const(m_sides[loser]))
            m_tribes.add(body.id, pushedBack, 1);
        m_tribes.notePushBack(m_chiefs[loser], -1);
        m_tribes.notePushBack(m_chiefs[opposite(loser)], 1);
        m_tribes.add(m_chiefs[loser], chief::retreats, 1);
    }

    void pursue(Role loser)
    {
        const Body &pursuer = lead(opposite(loser));
        const Body &prey = lead(loser);
        const QString title = titleOf(pursuer.role);
        const bool pursues
            = m_umpire.rollOne({Tr::tr("%1: roll a die to pursue.").arg(title), "pursuit", pursuer.id}) >= 5;
        m_umpire.tell({(pursues ? Tr::tr("%1 pursue.") : Tr::tr("%1 don't pursue.")).arg(title), "pursuit", pursuer.id},
                      EventKind::Check);
        if (!pursues)
            return;
        const int atRisk
            = m_umpire.rollTotal(2 * fullRanksOf(pursuer),
                                 {Tr::tr("Roll two dice for each full rank of %1.").arg(title), "pursuit", pursuer.id});
        m_umpire.tell({Tr::tr("Men at risk: %1.").arg(atRisk), "pursuit"}, EventKind::Check);
        const auto hits = int(std::ranges::count_if(
            m_umpire.roll(atRisk, {Tr::tr("Roll a die for each man at risk: %1.").arg(atRisk), "pursuit", pursuer.id}),
            [](int die) { return die >= 4; }));
        m_umpire.tell({Tr::tr("Men hit: %1.").arg(hits), "pursuit"}, EventKind::Check);
        const int save = Traits::of(prey.type).save;
        const auto unsaved = int(std::ranges::count_if(
            m_umpire.roll(hits, {Tr::tr("Roll a die for each man hit: %1. He saves on %2.").arg(hits).arg(save),
                                 "pursuit", prey.id}),
            [save](int die) { return die < save; }));
        const int fallen = std::min(unsaved, prey.models);
        m_umpire.unit(prey.id).state.lost += fallen;
        m_umpire.tell({Tr::tr("%1 lose %n model(s).", nullptr, fallen).arg(titleOf(loser)), "pursuit", prey.id},
                      EventKind::Losses);
        m_tribes.add(m_chiefs[pursuer.role], chief::unitsRouted, int(fallen == prey.models));
        if (fallen > 3 && m_tribes.count(prey.id, inspired) > 0 && !m_chiefs[loser].isEmpty())
            riskChief(m_chiefs[loser], fallen);
    }

    void riskChief(const ItemId &chief, int fallen)
    {
        const QString title = m_umpire.titleOf(chief);
        const bool dies
            = m_umpire.rollOne({Tr::tr("%1: roll a die. He dies on less than %2.").arg(title, QString::number(fallen)),
                                "pursuit", chief})
              < fallen;
        if (dies)
            m_tribes.kill(chief);
        m_umpire.tell(
            {(dies ? Tr::tr("%1 dies in the pursuit.") : Tr::tr("%1 gets away.")).arg(title), "pursuit", chief},
            EventKind::Losses);
    }

    Umpire &m_umpire;
    Tribes m_tribes;
    ByRole<QList<Body>> m_sides;
    ByRole<ItemId> m_chiefs;
    const QHash<ItemId, int> &m_deeds;
};

} // namespace

void fightUnitCombats(Umpire &umpire, const QHash<ItemId, int> &deeds)
{
    const Tribes tribes(umpire);
    const QList<Body> warbands = tribes.warbandsOf(Role::Attacker) + tribes.warbandsOf(Role::Defender);
    QSet<ItemId> fighting;
    for (const ByRole<QList<Body>> &sides : combatsAmong(warbands)) {
        for (const Body &body : sides.attacker + sides.defender)
            fighting << body.id;
        UnitCombat(umpire, sides, deeds).fightRound();
    }
    // A fight is over once a move passes without it.
    for (const Body &body : warbands) {
        if (fighting.contains(body.id))
            continue;
        for (const char *count : {roundsFought, pushedBack, inspired})
            umpire.unit(body.id).state.counts.remove(count);
    }
}

} // namespace fyrd::solo
