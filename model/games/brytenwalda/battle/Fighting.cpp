#include "Fighting.h"

#include "Lineup.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

using Occasion = event::Checked::For;

/// Returns whether the target lost a model.
bool loose(Play &play, int shooter, int target, int bonus, event::ShotAt::As as)
{
    const Formation &mark = play.state.units[target];
    const int before = mark.models;
    const int aim = shootingScore(play.state.units[shooter]) + bonus;
    const int score = aim + play.roll({DiceRequest::For::Shot, shooter, aim});
    const int against = targetScore(mark) + play.roll({DiceRequest::For::Shelter, target, targetScore(mark)});
    play.tell(event::ShotAt{shooter, target, score, against, as, bonus});
    if (score > against)
        play.takeDefenceChecks(target, checksAfterShot(mark, timesOver(score, against), play.field.shotChecks),
                               defenceAgainstShots(mark));
    return mark.models < before;
}

Reaction reactionTo(Play &play, int charger, int target)
{
    const Formation &self = play.state.units[target];
    if (self.engaged || self.fleeing)
        return self.engaged ? Reaction::Stand : Reaction::Flee;
    const Reaction chosen = play.commanderOf(target).react(play.state, target, charger);
    play.tell(event::Reacted{target, chosen, charger});
    return !stays(chosen) || play.takeCheck(target, nerveCheck(self, play.state.units[charger]), Occasion::Nerve)
               ? chosen
               : Reaction::Flee;
}

/// The target runs from a charge that would have met it by \a approach, and the charger goes after it.
void chase(Play &play, int charger, int target, Reaction reaction, const Move &approach)
{
    const Formation &hunter = play.state.units[charger];
    const Formation &quarry = play.state.units[target];
    play.takeFlight(target, hunter.centre());
    play.run(target, flightFromCharge(quarry, reaction));
    const bool caught = quarry.isOnTable() && legalCharge(play.position(), hunter, quarry);
    if (caught)
        play.removeModels(target, quarry.models, event::Lost::To::Pursuit);

    const double length
        = caught || play.commanderOf(charger).chargesOn(play.state, charger) ? never : hunter.profile.movement;
    if (const std::optional<Move> move = planMove(play.position(), hunter, Gait::Charge, approach.to.ahead(), length))
        play.carryOut(charger, *move, MoveKind::Charge, target);
}

int rollScore(Play &play, const Lineup &lineup, Role role)
{
    const MeleeScore score = scoreOf(lineup.side(role), lineup.side(opposite(role)), play.field.meleeStat);
    const int lead = lineup.units[role].front();
    int total = score.bonus();
    for (int die = 0, rerolls = score.rerolls; die < score.dice; ++die) {
        int face = play.roll({DiceRequest::For::Melee, lead, total});
        if (rerolls > 0 && play.commanders[role]->rerolls(face)) {
            --rerolls;
            face = play.roll({DiceRequest::For::Melee, lead, total, 1, true});
        }
        total += face;
    }
    return total + (score.chieftainsDie ? play.roll({DiceRequest::For::Chieftain, lead, total}) : 0);
}

void push(Play &play, int winner, int loser)
{
    const auto &units = play.state.units;
    if (play.state.vantageOf(winner).wall || play.state.vantageOf(loser).wall)
        return;

    if (const std::optional<QPointF> step = pushBack(play.position(), units[winner], units[loser])) {
        // The loser's box may shrink as it wades, but never towards the winner's.
        const Box followed = units[winner].box.movedTo(units[winner].centre() + *step);
        play.carryOut(loser, {units[loser].box.movedTo(units[loser].centre() + *step)}, MoveKind::Push);
        play.carryOut(winner, {followed}, MoveKind::Follow);
    }
}

void pursue(Play &play, int winner, int fugitive)
{
    Formation &hunter = play.state.units[winner];
    const Formation &quarry = play.state.units[fugitive];
    const Pursuit pursuit = pursuitOf(hunter, quarry);
    if (!hunter.isOnTable() || pursuit == Pursuit::Impossible)
        return;
    if (!play.commanderOf(winner).pursues(play.state, winner)
        && play.takeCheck(winner, restraintCheck(hunter), Occasion::Restraint))
        return;

    hunter.shieldwall = false;
    if (quarry.isOnTable()) {
        if (pursuit == Pursuit::Certain
            || passes(play.roll({DiceRequest::For::Pursuit, winner, highestFaceThatRunsDown}), highestFaceThatRunsDown))
            play.removeModels(fugitive, quarry.models, event::Lost::To::Pursuit);
        else
            play.tell(event::Became{fugitive, event::Became::Now::Escaped});
    }
    if (const std::optional<Move> move
        = planMove(play.position(), hunter, Gait::Forward, play.state.records[fugitive].flight, never))
        play.carryOut(winner, *move, MoveKind::Pursue, fugitive);
}

/// Everything in a round that comes after the scores. The winner's was so many \a times over the loser's.
void settleRound(Play &play, const Lineup &lineup, Role winner, int times)
{
    const Role loser = opposite(winner);
    const Few<int> &losers = lineup.units[loser];
    const int lead = lineup.units[winner].front();
    if (losers.size() == 1 && lineup.units[winner].size() == 1)
        push(play, lead, losers.front());

    const auto valuesAt = [&](Role role, qsizetype place) {
        return valuesOf(lineup.side(role)[place], lineup.side(opposite(role)), play.field.meleeStat);
    };
    for (const Role role : {loser, winner}) {
        for (qsizetype i = 0; i < lineup.units[role].size(); ++i) {
            const int models = lineup.side(role)[i].models;
            play.takeDefenceChecks(lineup.units[role][i],
                                   role == loser ? losersChecks(models, times) : winnersChecks(models),
                                   valuesAt(role, i).defence);
        }
    }

    Few<int> broken;
    bool anyHolds = false;
    for (qsizetype i = 0; i < losers.size(); ++i) {
        const Formation &unit = play.state.units[losers[i]];
        if (!unit.isOnTable())
            continue;
        const auto check = moraleCheck(unit, valuesAt(loser, i).morale, lineup.side(loser)[i].models, unit.models);
        if (play.takeCheck(losers[i], check, Occasion::Morale))
            anyHolds = true;
        else
            broken << losers[i];
    }
    for (const int unit : broken) {
        play.takeFlight(unit, play.state.units[lead].centre());
        play.run(unit);
    }
    if (!anyHolds && !broken.isEmpty())
        pursue(play, lead, broken.front());
}

} // namespace

void playShot(Play &play, int shooter, int target, std::span<const int> supporters)
{
    int joined = 0;
    for (const int supporter : supporters) {
        play.spendActivation(supporter);
        if (play.takeCheck(supporter, linkCheck(play.state.units[supporter]), Occasion::Linking))
            joined += play.state.units[supporter].models;
    }
    Formation &mark = play.state.units[target];
    if (loose(play, shooter, target, joined, joined > 0 ? event::ShotAt::As::Linked : event::ShotAt::As::Alone)
        && mark.isOnTable() && !mark.fleeing && !play.takeCheck(target, pinCheck(mark), Occasion::Pinning)) {
        mark.pinned = true;
        play.state.records[target].standsNextTurn = play.state.records[target].activated;
    }
}

void playChargeAt(Play &play, int charger, int target)
{
    Formation &self = play.state.units[charger];
    self.charged = self.rides();
    const Move approach = chargeMove(play.position(), self, play.state.units[target]);
    const Reaction reaction = reactionTo(play, charger, target);
    if (stays(reaction))
        play.carryOut(charger, approach, MoveKind::Charge, target);
    if (shoots(reaction))
        loose(play, target, charger, reactionPenalty, event::ShotAt::As::Reaction);
    if (!self.isOnTable())
        return;

    if (stays(reaction)) {
        play.state.engage(play.field.ground, charger, target);
        playRound(play, charger, {charger, target});
    } else {
        chase(play, charger, target, reaction, approach);
    }
}

void playRound(Play &play, int unit, MeleePair charge)
{
    play.state.lastMelee = play.state.turn;
    const Lineup lineup(play.state, unit, charge);
    const Role own = play.state.units[unit].side;
    const Role other = opposite(own);
    const int score = rollScore(play, lineup, own);
    const int against = rollScore(play, lineup, other);
    play.tell(event::Fought{lineup.units[own].front(), lineup.units[other].front(), score, against,
                            int(lineup.units[own].size() + lineup.units[other].size()), charge});
    if (score != against)
        settleRound(play, lineup, score > against ? own : other,
                    timesOver(std::max(score, against), std::min(score, against)));

    // This comes last because it ends a march, which counts against a unit for the whole round.
    for (const Role role : {own, other}) {
        for (const int each : lineup.units[role]) {
            play.spendActivation(each);
            play.state.records[each].last.reset();
            play.state.records[each].fought = true;
        }
    }
}

} // namespace fyrd::brytenwalda
