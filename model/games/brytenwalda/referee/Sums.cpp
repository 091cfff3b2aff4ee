#include "Sums.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Lineup.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

void addTerm(Sum &sum, const QString &label, const QString &article, int value)
{
    if (value != 0)
        sum.terms << Sum::Term{label, article, value};
}

void addModifiers(Sum &sum, const Modifiers &modifiers, int Modifier::*part)
{
    for (const Modifier &modifier : modifiers)
        addTerm(sum, Tr::tr(modifier.label), modifier.article, modifier.*part);
}

/// The dice are whatever of \a score the other terms don't account for.
Sum withDice(Sum sum, int score)
{
    addTerm(sum, Tr::tr("rolled", "after the dice's total, in a sum"), {}, score - sum.total());
    return sum;
}

} // namespace

QList<Sum> SumWriter::sumsOf(const event::Any &event, const BattleState &state)
{
    if (const auto *shot = std::get_if<event::ShotAt>(&event))
        return sumsOfShot(*shot, state);
    if (const auto *round = std::get_if<event::Fought>(&event))
        return sumsOfRound(*round, state);

    Sum value;
    if (const auto *lost = std::get_if<event::Lost>(&event); lost && lost->cause == event::Lost::To::Blows)
        value = m_defence.value(lost->unit);
    else if (const auto *check = std::get_if<event::Checked>(&event);
             check && check->occasion == event::Checked::For::Morale)
        value = m_morale.value(check->unit);
    return value.terms.size() > 1 ? QList{value} : QList<Sum>();
}

QList<Sum> SumWriter::sumsOfShot(const event::ShotAt &shot, const BattleState &state)
{
    const Formation &shooter = state.units[shot.unit];
    const Formation &target = state.units[shot.target];
    const auto sumOf = [this](int unit, const Formation &self) {
        return Sum{
            m_field.roster[unit].title,
            {{Tr::tr("Models"), "shooting", self.models}, {Tr::tr("Quality"), "profiles", self.profile.quality}}};
    };
    Sum aim = sumOf(shot.unit, shooter);
    if (shot.as == event::ShotAt::As::Reaction)
        addTerm(aim, Tr::tr("At chargers"), "charge-reactions", shot.bonus);
    else
        addTerm(aim, Tr::tr("Linked models"), "linked-shooting", shot.bonus);
    Sum shelter = sumOf(shot.target, target);
    addTerm(shelter, Tr::tr("Heroes"), "heroes", targetScore(target) - shelter.total());

    Sum &defence = m_defence[shot.target]
        = {Tr::tr("Defence"), {{Tr::tr("Defence"), "profiles", target.profile.defence}}};
    addTerm(defence, Tr::tr("Special rules"), "effects", target.effects.defence);
    addTerm(defence, Tr::tr("Shieldwall"), "shieldwall", defenceAgainstShots(target) - defence.total());
    return {withDice(aim, shot.score), withDice(shelter, shot.against)};
}

QList<Sum> SumWriter::sumsOfRound(const event::Fought &round, const BattleState &state)
{
    const Lineup lineup(state, round.unit, round.charge);
    QList<Sum> sums;
    for (const auto &[lead, total] : {std::pair(round.unit, round.score), {round.target, round.against}}) {
        const Role side = state.units[lead].side;
        const Side own = lineup.side(side);
        const Side enemies = lineup.side(opposite(side));
        for (size_t i = 0; i < own.size(); ++i) {
            const int unit = lineup.units[side][qsizetype(i)];
            const Profile &profile = own[i].unit->profile;
            m_defence[unit] = {Tr::tr("Defence"), {{Tr::tr("Defence"), "profiles", profile.defence}}};
            m_morale[unit] = {Tr::tr("Morale"), {{Tr::tr("Quality"), "profiles", profile.quality}}};
            addModifiers(m_defence[unit], modifiersFor(own[i], enemies), &Modifier::defence);
            addModifiers(m_morale[unit], modifiersFor(own[i], enemies), &Modifier::morale);
        }

        const MeleeScore score = scoreOf(own, enemies, m_field.meleeStat);
        const Profile &profile = own.front().unit->profile;
        Sum sum{m_field.roster[lead].title};
        addTerm(sum, Tr::tr("Models fighting"), "melee", score.fighting);
        if (m_field.meleeStat == MeleeStat::Combat)
            addTerm(sum, Tr::tr("Combat"), "profiles", profile.combat);
        else
            addTerm(sum, Tr::tr("Quality"), "profiles", profile.quality);
        addModifiers(sum, modifiersFor(own.front(), enemies), &Modifier::score);
        addTerm(sum, Tr::tr("Friends in the melee"), "multiple-combat", score.fightingBeside + score.heroesBeside);
        addTerm(sum, Tr::tr("More models"), "melee", score.outnumbers ? 1 : 0);
        sums << withDice(sum, total);
    }
    return sums;
}

QString articleOn(event::Checked::For occasion)
{
    using enum event::Checked::For;
    switch (occasion) {
    case Order: return "giving-orders";
    case Nerve: return "charge-reactions";
    case Pinning: return "pinned";
    case Linking: return "linked-shooting";
    case Impetuosity: return "impetuous";
    case Wading: return "rivers";
    case Morale: return "morale";
    case Restraint: return "fleeing";
    }
    return {};
}

QString articleOn(const event::Any &event, const BattleState &state)
{
    if (const auto *check = std::get_if<event::Checked>(&event))
        return articleOn(check->occasion);
    if (const auto *lost = std::get_if<event::Lost>(&event))
        return lost->cause == event::Lost::To::Blows   ? "casualties"
               : lost->cause == event::Lost::To::River ? "rivers"
                                                       : "fleeing";
    if (const auto *became = std::get_if<event::Became>(&event))
        return state.units[became->unit].shieldwall ? "shieldwall" : "fleeing";
    if (const auto *round = std::get_if<event::Fought>(&event))
        return round->unitsInMelee > 2 ? "multiple-combat" : "melee";
    if (std::holds_alternative<event::GoalMet>(event) || std::holds_alternative<event::Attempted>(event)
        || std::holds_alternative<event::Prolonged>(event))
        return "goals";
    return std::holds_alternative<event::ShotAt>(event) ? "shooting" : QString();
}

} // namespace fyrd::brytenwalda
