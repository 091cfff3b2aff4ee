#include "Challenges.h"

#include "model/base/Tr.h"

#include <cmath>

namespace fyrd::solo {

void Challenges::offerAll()
{
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (const Body &chief : m_tribes.chiefsOf(side)) {
            QList<Body> rivals = m_tribes.chiefsOf(opposite(side));
            rivals.removeIf([&](const Body &rival) {
                return m_busy.contains(rival.id)
                       || std::ranges::none_of(m_tribes.followersOf(rival) << rival, [&](const Body &body) {
                              return gapBetween(chief, body) <= 6 * inch + tolerance;
                          });
            });
            if (!rivals.isEmpty() && !m_busy.contains(chief.id) && m_tribes.health(chief.id) == Health::Standing)
                offer(chief, *nearestTo(chief.centre(), rivals));
        }
    }
}

void Challenges::offer(const Body &chief, const Body &rival)
{
    if (!m_umpire.agrees({Tr::tr("%1 is in range of %2. Does he take a challenge test?")
                              .arg(m_umpire.titleOf(chief.id), m_umpire.titleOf(rival.id)),
                          "challenge-test", chief.id}))
        return;
    const int dare = test("challenge", chief, rival);
    if (dare <= 2)
        m_tribes.mark(chief.id, chief::skulking, m_umpire.turn());
    if (dare < scoreToChallenge)
        return;
    m_busy << chief.id << rival.id;
    if (m_tribes.health(rival.id) != Health::Standing)
        return slay(chief, rival);
    if (test("challenged", rival, chief) >= 4)
        return duel(chief, rival);
    m_tribes.add(rival.id, chief::refusals, 1);
    m_tribes.mark(rival.id, chief::skulking, m_umpire.turn());
    m_refusers << rival;
}

QList<Sum::Term> Challenges::edgeOf(const Body &chief) const
{
    const int times = m_tribes.has(chief.id, chief::doubled) ? 2 : 1;
    QList<Sum::Term> terms = termsOf(
        specialFactors(),
        {{"highChief", int(m_tribes.highChiefOf(chief.role) == chief.id || Traits::of(chief.type).areForeigners)},
         {"head", m_tribes.has(chief.id, chief::head) ? times : 0},
         {"blessing", m_tribes.has(chief.id, chief::blessing) ? times : 0}});
    if (const int wounds = m_tribes.woundsOf(chief.id); wounds > 0)
        terms << Sum::Term{Tr::tr("Wounds"), "wounds", -wounds};
    return terms;
}

int Challenges::test(const QString &table, const Body &chief, const Body &rival, int bonus)
{
    const bool isWatched
        = m_tribes.highChiefOf(chief.role) != chief.id && m_tribes.gapToHighChief(chief) <= 10 * inch + tolerance;
    const int other = bonus + m_tribes.pushBacksOf(chief.id) + m_woundsDealt.value(chief.id)
                      + (m_tribes.health(rival.id) == Health::Collapsed ? 3 : 0);
    const Sum sum{Tr::tr("Added to his die"),
                  edgeOf(chief)
                      + termsOf(testModifiers(), {{"highChiefNear", int(isWatched)},
                                                  {"refused", int(m_tribes.count(chief.id, chief::refusals) > 0)},
                                                  {"unitsRouted", m_tribes.count(chief.id, chief::unitsRouted)},
                                                  {"testBonus", other}})};
    const Umpire::Reading result = m_umpire.rollOn(table, chief.id, sum.total());
    const QString outcome = bonus == 0                         ? result.row.text
                            : result.total >= scoreToChallenge ? Tr::tr("He presses on")
                                                               : Tr::tr("They break off");
    ToldEvent &event = m_umpire.tell(
        {Tr::tr("%1 scores %2: %3.").arg(m_umpire.titleOf(chief.id), QString::number(result.total), outcome),
         "challenge-test", chief.id},
        EventKind::Check);
    if (!sum.terms.isEmpty())
        event.sums = {sum};
    return result.total;
}

void Challenges::duel(const Body &challenger, const Body &rival)
{
    const double towards = bearing(challenger.centre(), rival.centre());
    m_umpire.unit(challenger.id).facing = std::round(towards);
    m_umpire.unit(rival.id).facing = std::round(normalisedDegrees(towards + 180));
    const double gap = distance(challenger.centre(), rival.centre())
                       - (challenger.type.base.height() + rival.type.base.height()) / 2;
    shift(m_umpire, challenger.id, towards, gap - touching / 2);
    for (int round = 0; round < roundsInMove; ++round) {
        if (!fightRound({&challenger, &rival}))
            return;
    }
}

bool Challenges::fightRound(const std::array<const Body *, 2> &chiefs)
{
    QList<Sum> sums;
    for (const Body *chief : chiefs) {
        const QString title = m_umpire.titleOf(chief->id);
        const int die = m_umpire.rollOne({Tr::tr("%1: roll his die for the duel.").arg(title), "duel", chief->id});
        sums << Sum{title, QList<Sum::Term>{{Tr::tr("Die"), {}, die}} + edgeOf(*chief)};
    }
    const int lead = sums[0].total() - sums[1].total();
    const Body &winner = *chiefs[lead >= 0 ? 0 : 1];
    const Body &loser = *chiefs[lead >= 0 ? 1 : 0];
    const bool wounds = std::abs(lead) >= decisiveLead;
    const bool stepsBack = std::abs(lead) >= leadToStepBack;
    if (stepsBack) {
        shift(m_umpire, loser.id, bearing(*m_umpire.unit(winner.id).position, *m_umpire.unit(loser.id).position), inch);
        m_tribes.add(loser.id, chief::combatWounds, int(wounds));
        m_woundsDealt[winner.id] += int(wounds);
        m_deeds[winner.id] = std::max(m_deeds.value(winner.id), wounds ? 2 : 1);
    }
    const QString text = wounds      ? Tr::tr("%1 wounds %2, by %3 to %4.")
                         : stepsBack ? Tr::tr("%1 drives %2 back, by %3 to %4.")
                                     : Tr::tr("%1 and %2 fight on, at %3 to %4.");
    const auto [lower, higher] = std::minmax({sums[0].total(), sums[1].total()});
    m_umpire
        .tell({text.arg(m_umpire.titleOf(winner.id), m_umpire.titleOf(loser.id), QString::number(higher),
                        QString::number(lower)),
               "duel", winner.id},
              EventKind::Melee)
        .sums
        = sums;
    if (m_tribes.health(loser.id) != Health::Standing) {
        slay(winner, loser);
        return false;
    }
    return !stepsBack || test("challenge", winner, loser, wounds ? 2 : 1) >= scoreToChallenge;
}

void Challenges::slay(const Body &winner, const Body &loser)
{
    m_deeds[winner.id] = 3;
    const QString title = m_umpire.titleOf(loser.id);
    if (m_tribes.health(loser.id) == Health::Collapsed
        && !m_umpire.agrees({Tr::tr("%1 has collapsed. Does %2 kill him?").arg(title, m_umpire.titleOf(winner.id)),
                             "wounds", winner.id})) {
        m_umpire.tell({Tr::tr("%1 has collapsed, and is spared.").arg(title), "wounds", loser.id}, EventKind::Losses);
        return;
    }
    const auto isGreat = [this](const Body &chief) {
        return m_tribes.highChiefOf(chief.role) == chief.id || Traits::of(chief.type).areForeigners;
    };
    if (isGreat(loser) && !isGreat(winner))
        m_tribes.mark(winner.id, chief::doubled);
    m_tribes.mark(winner.id, chief::head);
    m_tribes.kill(loser.id);
    m_umpire.tell(
        {Tr::tr("%1 is killed, and %2 takes his head.").arg(title, m_umpire.titleOf(winner.id)), "wounds", loser.id},
        EventKind::Losses);
}

void Challenges::withdrawRefusers()
{
    for (const Body &chief : std::as_const(m_refusers)) {
        for (const Body &warband : m_tribes.followersOf(chief)) {
            shift(m_umpire, warband.id, warband.facing + 180, 2 * inch);
            m_umpire.tell(
                {Tr::tr("%1 withdraw 2″, since their chief refused a challenge.").arg(m_umpire.titleOf(warband.id)),
                 "challenge-test", warband.id},
                EventKind::Move);
        }
    }
}

} // namespace fyrd::solo
