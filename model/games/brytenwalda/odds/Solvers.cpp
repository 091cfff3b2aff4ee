#include "Solvers.h"

#include "Explanation.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

MeleeStat meleeStatOf(const Request &request)
{
    return meleeStatIds.parse(request.get<QString>("ruling.meleeStat")).value_or(MeleeStat::Combat);
}

ShotChecks shotChecksOf(const Request &request)
{
    return shotChecksIds.parse(request.get<QString>("ruling.shotChecks")).value_or(ShotChecks::EveryModel);
}

Tally lossTally(const QString &key, const QString &label, const Fighter &unit, const Distribution &losses, bool acting)
{
    return {key, label, losses, acting, losses.mean() * unit.profile.price};
}

Working rulingsInForce(const Request &request)
{
    Working working{Tr::tr("Rulings in force")};
    for (const Input &input : request.procedure().inputs) {
        if (input.key.startsWith("ruling.") && !input.hidden)
            working.lines << Working::Line{input.label, findById(input.choices, request.get<QString>(input.key))->name,
                                           input.article};
    }
    return working;
}

std::optional<Refusal> meleeFault(const Fighter &attacker, const Fighter &defender)
{
    if (attacker.vantage.uphill && defender.vantage.uphill)
        return Refusal{Tr::tr("Only one side can be uphill."), "hills"};
    return std::nullopt;
}

std::optional<Refusal> chargerFault(const Fighter &attacker, const Fighter &defender)
{
    if (const auto objection = objectionToCharge(attacker, defender))
        return refusalFor(*objection);
    if (attacker.vantage.wall)
        return Refusal{Tr::tr("A unit that charges isn't holding a wall."), "walls"};
    if (attacker.marching)
        return Refusal{Tr::tr("A unit that charges isn't marching."), "march-on"};
    return meleeFault(attacker, defender);
}

std::optional<Refusal> chargeFault(const Fighter &attacker, const Fighter &defender, const Charge &charge)
{
    if (!chargeReaches(attacker, charge.distance))
        return Refusal{Tr::tr("Out of reach: the distance is %1 cm, and the charge reaches %2 cm.")
                           .arg(formatNumber(charge.distance))
                           .arg(formatNumber(attacker.profile.doubleMove())),
                       "charge"};
    if (const auto objection = objectionToReaction(defender, charge.reaction))
        return refusalFor(*objection);
    return chargerFault(attacker, defender);
}

QList<Outcome> outcomesOf(const Melee &melee, bool charged)
{
    QList<Outcome> outcomes;
    const auto add = [&](MeleeEnd ending, const char *key, const QString &label, Fortune fortune) {
        if (charged || ending < MeleeEnd::OrderFailed)
            outcomes << Outcome{key, label, fortune, melee.chanceOf(ending)};
    };
    add(MeleeEnd::DefenderDestroyed, "defenderDestroyed", Tr::tr("Defender destroyed"), Fortune::Triumph);
    add(MeleeEnd::DefenderCaught, "defenderCaught", Tr::tr("Defender flees, is caught"), Fortune::Triumph);
    add(MeleeEnd::DefenderRouted, "defenderRouted", Tr::tr("Defender routed"), Fortune::Success);
    add(MeleeEnd::DefenderEscaped, "defenderEscaped", Tr::tr("Defender flees, escapes"), Fortune::Success);
    add(MeleeEnd::Engaged, "engaged", Tr::tr("Still fighting"), Fortune::Neutral);
    add(MeleeEnd::OrderFailed, "orderFailed", Tr::tr("Order fails"), Fortune::Neutral);
    add(MeleeEnd::AttackerRouted, "attackerRouted", Tr::tr("Attacker routed"), Fortune::Setback);
    add(MeleeEnd::AttackerDestroyed, "attackerDestroyed", Tr::tr("Attacker destroyed"), Fortune::Disaster);
    return outcomes;
}

/// Takes up a melee whose first round has been fought.
Odds fightOn(Melee &melee, const Fighter &attacker, const Fighter &defender, bool charged, int rounds, Detail detail)
{
    constexpr int roundsShownOfAll = 6;
    const bool toTheFinish = rounds == Input::unlimited;
    const bool explained = detail == Detail::Explained;

    Odds odds;
    const Melee::Stances locked = melee.stances(Footing::Locked, Footing::Locked);
    const int oneByOne = !toTheFinish ? rounds : explained ? roundsShownOfAll : 1;
    for (int round = 1; round <= oneByOne; ++round) {
        if (round > 1)
            melee.fightRound(locked);
        if (explained)
            odds.rounds << outcomesOf(melee, charged);
    }
    if (toTheFinish)
        melee.fightToTheFinish();

    odds.outcomes = outcomesOf(melee, charged);
    odds.tallies = {lossTally("attackerLosses", Tr::tr("Attacker's losses"), attacker, melee.losses(0), true),
                    lossTally("defenderLosses", Tr::tr("Defender's losses"), defender, melee.losses(1), false)};
    if (explained) {
        const QString when
            = toTheFinish ? Tr::tr("Fought to the finish") : Tr::tr("Within %n round(s)", nullptr, rounds);
        odds.summary = Tr::tr("%1, the attacker drives off or destroys the defender %2 of the time, and is routed or "
                              "destroyed %3 of the time.")
                           .arg(when, formatChance(odds.successChance()), formatChance(odds.setbackChance()));
        if (const double fails = odds.chanceOf("orderFailed"); fails > 0)
            odds.summary += u' ' + Tr::tr("The order fails %1 of the time.").arg(formatChance(fails));
    }
    return odds;
}

/// A reaction, and the numbers that come of it.
struct Reacted {
    Reaction reaction = Reaction::Stand;
    Odds odds;
};

/// The first of equally good reactions is taken, as the ranking on the Odds page does.
Reacted reactTo(const ChargeSituation &situation, MeleeStat stat, int rounds)
{
    const auto after = [&](Reaction reaction) {
        Charge charge = situation.charge;
        charge.reaction = reaction;
        Melee melee(situation.attacker, situation.defender, stat);
        playCharge(melee, situation.attacker, situation.defender, charge);
        return Reacted{reaction,
                       fightOn(melee, situation.attacker, situation.defender, true, rounds, Detail::NumbersOnly)};
    };
    if (!situation.defenderChooses)
        return after(situation.charge.reaction);

    const auto isStouter
        = [](const Reacted &one, const Reacted &other) { return one.odds.balance() < other.odds.balance(); };
    QList<Reacted> legal;
    for (const Reaction reaction : {Reaction::Stand, Reaction::Flee, Reaction::Shoot, Reaction::ShootAndFlee}) {
        if (!objectionToReaction(situation.defender, reaction))
            legal << after(reaction);
    }
    Reacted best = std::ranges::min(legal, isStouter);
    const QList<Choice> choices = reactionChoices();
    best.odds.bestReaction = findById(choices, reactionIds(best.reaction))->name;

    // A target that runs is always driven off, but it may have reasons to stay that the dice don't know.
    if (!stays(best.reaction)) {
        legal.removeIf([](const Reacted &each) { return !stays(each.reaction); });
        best.odds.bestReaction
            = Tr::tr("%1 (%2 if not)")
                  .arg(best.odds.bestReaction, formatChance(std::ranges::min(legal, isStouter).odds.successChance()));
    }
    return best;
}

} // namespace

QList<Choice> reactionChoices()
{
    return {{reactionIds(Reaction::Stand), Tr::tr("Stand")},
            {reactionIds(Reaction::Flee), Tr::tr("Flee")},
            {reactionIds(Reaction::Shoot), Tr::tr("Shoot")},
            {reactionIds(Reaction::ShootAndFlee), Tr::tr("Shoot and flee")},
            {Procedure::bestChoice, Tr::tr("Whichever is best")}};
}

Odds oddsOfCharge(const ChargeSituation &situation, MeleeStat stat, int rounds)
{
    return reactTo(situation, stat, rounds).odds;
}

Answer solveCharge(const Fighter &attacker, const Fighter &defender, const Request &request, Detail detail)
{
    const std::optional<Reaction> given = reactionIds.parse(request.get<QString>("reaction"));
    const auto fateIn = [&](const QString &key) { return *fateIds.parse(request.get<QString>(key)); };
    Charge charge{request.get<double>("distance"),
                  given.value_or(Reaction::Stand),
                  request.get<bool>("orderCheck"),
                  shotChecksOf(request),
                  fateIn("ifFleeing"),
                  fateIn("ifShootingAndFleeing")};
    if (const auto fault = chargeFault(attacker, defender, charge))
        return tl::unexpected(*fault);

    const MeleeStat stat = meleeStatOf(request);
    const int rounds = request.get<int>("rounds");
    const ChargeSituation situation{attacker, defender, charge, !given};
    if (detail == Detail::NumbersOnly)
        return oddsOfCharge(situation, stat, rounds);

    const Reacted reacted = given ? Reacted{*given} : reactTo(situation, stat, rounds);
    charge.reaction = reacted.reaction;
    Melee melee(attacker, defender, stat);
    const Approach approach = playCharge(melee, attacker, defender, charge);
    Odds odds = fightOn(melee, attacker, defender, true, rounds, detail);
    odds.bestReaction = reacted.odds.bestReaction;
    if (!given)
        odds.summary += u' ' + describeReaction(odds);
    odds.working = {explainScore(attacker, defender, Footing::Charging, stat),
                    explainScore(defender, attacker, Footing::Charged, stat),
                    {Tr::tr("Step by step"), explainApproach(approach, attacker, defender, charge)
                                                 + explainFirstRound(melee, attacker, defender)},
                    rulingsInForce(request)};
    return odds;
}

Answer solveMelee(const Fighter &attacker, const Fighter &defender, const Request &request, Detail detail)
{
    if (const auto fault = meleeFault(attacker, defender))
        return tl::unexpected(*fault);

    const MeleeStat stat = meleeStatOf(request);
    Melee melee(attacker, defender, stat);
    melee.begin({Strength::of(attacker), Strength::of(defender)}, 1);
    melee.fightRound(melee.stances(Footing::Locked, Footing::Locked));
    Odds odds = fightOn(melee, attacker, defender, false, request.get<int>("rounds"), detail);
    if (detail == Detail::Explained) {
        odds.working = {explainScore(attacker, defender, Footing::Locked, stat),
                        explainScore(defender, attacker, Footing::Locked, stat),
                        {Tr::tr("Step by step"), explainFirstRound(melee, attacker, defender)},
                        rulingsInForce(request)};
    }
    return odds;
}

Answer solveShot(const Fighter &shooter, const Fighter &target, const Request &request, Detail detail)
{
    if (shooter.profile.range() == 0)
        return refuse(Tr::tr("The shooter has no missile weapons."), "fire");
    if (const auto fault = meleeFault(shooter, target))
        return tl::unexpected(*fault);

    const auto linked = request.get<QList<int>>("linked");
    const Shot shot = shoot(shooter, target, linkedSupport(shooter, linked), shotChecksOf(request));
    const double steady = chanceOfPassing(pinCheck(target), target);
    double bloodied = 0;
    shot.lossesIfWon.forEach(
        [&](int lost, double chance) { bloodied += lost > 0 && lost < target.models ? chance : 0; });

    Odds odds{.outcomes
              = {{"destroyed", Tr::tr("Destroyed"), Fortune::Triumph, shot.lossesIfWon.exactly(target.models)},
                 {"pinned", Tr::tr("Losses, and pinned"), Fortune::Triumph, bloodied * (1 - steady)},
                 {"steady", Tr::tr("Losses, but steady"), Fortune::Success, bloodied * steady},
                 {"unharmed", Tr::tr("Hit, but unharmed"), Fortune::Neutral, shot.lossesIfWon.exactly(0)},
                 {"miss", Tr::tr("Miss"), Fortune::Neutral, shot.misses}},
              .tallies = {lossTally("targetLosses", Tr::tr("Target's losses"), target, shot.losses(), false)}};
    if (detail == Detail::Explained) {
        odds.summary
            = Tr::tr(
                  "The shot fells at least one model %1 of the time, and pins or destroys the target %2 of the time.")
                  .arg(formatChance(odds.successChance()),
                       formatChance(odds.chanceOf("pinned") + odds.chanceOf("destroyed")));
        odds.working = explainShot(shooter, target, linked, shot, steady) << rulingsInForce(request);
    }
    return odds;
}

Answer solveMultipleCombat(const Fighter &attacker, const Fighter &ally, const Fighter &defender,
                           const Request &request, Detail detail)
{
    if (const auto fault = chargerFault(attacker, defender))
        return tl::unexpected(*fault);
    if (attacker.heroes.chieftains > 0 && ally.heroes.chieftains > 0)
        return refuse(Tr::tr("A warband has only one chieftain."), "heroes");
    if (defender.marching || ally.marching)
        return refuse(Tr::tr("A unit that is already in melee isn't marching."), "march-on");

    using enum MultipleCombat::Result;
    const MultipleCombat combat(attacker, ally, defender, meleeStatOf(request));
    const auto chance = [&](MultipleCombat::Result result) { return combat.results[std::size_t(result)]; };
    Odds odds{
        .outcomes = {{"defenderDestroyed", Tr::tr("Defender destroyed"), Fortune::Triumph, chance(EnemyDestroyed)},
                     {"defenderRouted", Tr::tr("Defender routed"), Fortune::Success, chance(EnemyRouted)},
                     {"engaged", Tr::tr("Still fighting"), Fortune::Neutral, chance(Engaged)},
                     {"oneBroken", Tr::tr("One of the two breaks"), Fortune::Setback, chance(OneBreaks)},
                     {"bothBroken", Tr::tr("Both break"), Fortune::Disaster, chance(BothBreak)}},
        .tallies = {lossTally("attackerLosses", Tr::tr("Attacker's losses"), attacker, combat.chargerLosses, true),
                    lossTally("allyLosses", Tr::tr("Ally's losses"), ally, combat.allyLosses, true),
                    lossTally("defenderLosses", Tr::tr("Defender's losses"), defender, combat.enemyLosses, false)}};
    if (detail == Detail::Explained) {
        odds.summary = Tr::tr("In the round of the charge, the two units rout or destroy the defender %1 of the time, "
                              "and at least one of them breaks %2 of the time.")
                           .arg(formatChance(odds.successChance()), formatChance(odds.setbackChance()));
        odds.working = explainMultipleCombat(combat, attacker, ally, defender, meleeStatOf(request))
                       << rulingsInForce(request);
    }
    return odds;
}

Answer solveOrder(const Fighter &unit, const Request &request, Detail /*detail*/)
{
    const bool firstTurn = request.get<bool>("firstTurn");
    const std::optional<QualityCheck> check = orderCheck(unit, firstTurn);
    const double obeys = chanceOfPassing(check, unit);
    const Working noCheck{unit.name,
                          {{firstTurn ? Tr::tr("The first turn") : Tr::tr("The chieftain's own unit"),
                            Tr::tr("no check"), "giving-orders"}}};
    return Odds{.summary = Tr::tr("The unit obeys its order %1 of the time.").arg(formatChance(obeys)),
                .outcomes = {{"obeyed", Tr::tr("Order obeyed"), Fortune::Success, obeys},
                             {"orderFailed", Tr::tr("Order fails"), Fortune::Setback, 1 - obeys}},
                .working
                = {check ? explainQualityCheck(unit, check->reroll == Reroll::Free, obeys, "giving-orders") : noCheck}};
}

Answer solveCrossing(const Fighter &unit, const Request & /*request*/, Detail /*detail*/)
{
    const std::optional<QualityCheck> check = wadingCheck(unit);
    const double safe = chanceOfPassing(check, unit);
    Distribution drowned;
    drowned.add(0, safe);
    drowned.add(Distribution::die(6).then(
                    [&](int face) { return Distribution::certain(std::min(drownedOn(face), unit.models)); }),
                1 - safe);

    const Working noCheck{unit.name, {{Tr::tr("Cavalry"), Tr::tr("no check"), "rivers"}}};
    return Odds{.summary = Tr::tr("The unit wades across without loss %1 of the time.").arg(formatChance(safe)),
                .outcomes
                = {{"safe", Tr::tr("All cross"), Fortune::Success, safe},
                   {"drowned", Tr::tr("Some drown"), Fortune::Setback, drowned.atMost(unit.models - 1) - safe},
                   {"destroyed", Tr::tr("All drown"), Fortune::Disaster, drowned.exactly(unit.models)}},
                .tallies = {lossTally("unitLosses", Tr::tr("Models drowned"), unit, drowned, true)},
                .working = {check ? explainQualityCheck(unit, false, safe, "rivers") : noCheck}};
}

} // namespace fyrd::brytenwalda
