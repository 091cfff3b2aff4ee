#include "Combat.h"

#include "Party.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/odds/Sides.h"

namespace fyrd::coasts {

namespace {

tl::expected<Party, Refusal> readParty(const QList<Group> &groups, const SideOf &side, bool acts)
{
    const Group &group = *findById(groups, side.choice("group"));
    const int strength = side.number("fs") == Input::unlimited ? group.strength : side.number("fs");
    Party party{group,
                strength,
                side.number("wall"),
                side.number("resolveBonus"),
                side.flag("shaken"),
                side.flag("closeOrder"),
                side.flag("cover")};
    if (strength > group.strength)
        return refuse(Tr::tr("%1 have at most %2 Fighting Strength.").arg(group.name).arg(group.strength), group.id);
    if (party.wall == 1 || (party.wall > 0 && !group.has("shieldwall")))
        return refuse(Tr::tr("A shieldwall takes two or more Groups with the Shieldwall trait."), "shieldwall");
    if (party.closeOrder && (!group.has("defensive") || party.shaken || party.cover))
        return refuse(Tr::tr("Close order is for a Defensive Group that is neither Shaken nor in cover."), "defensive");
    if (acts)
        party.closeOrder = party.cover = false;
    return party;
}

Tally lossesOf(const QString &key, const QString &label, const Party &party, const Distribution &losses, double ordered,
               bool acts)
{
    Tally tally{key, label, {}, acts};
    tally.distribution.add(0, 1 - ordered);
    tally.distribution.add(losses, ordered);
    tally.meanPrice = tally.distribution.mean() * party.group.points / party.group.strength;
    return tally;
}

Working workingOf(const Party &party, int dice, int toHit, double ordered = 0)
{
    Working working{party.group.name, {}};
    if (ordered > 0)
        working.lines << Working::Line{Tr::tr("The order is passed"), formatChance(ordered), "activation"};
    if (dice > 0)
        working.lines << Working::Line{Tr::tr("Dice"), Tr::tr("%1, hitting on %2+").arg(dice).arg(toHit), "hits"};
    if (party.cover)
        working.lines << Working::Line{Tr::tr("Cover"), Tr::tr("hits are re-rolled"), "cover"};
    working.lines << Working::Line{Tr::tr("Toughness"), QString::number(party.toughness()), "hits"}
                  << Working::Line{Tr::tr("Resolve"),
                                   Tr::tr("%1+, at %2 less its losses")
                                       .arg(party.group.resolve)
                                       .arg(formatSigned(party.resolveBonus + party.wall)),
                                   "resolve"};
    return working;
}

Odds summarised(Odds odds, const QString &sentence)
{
    odds.summary = sentence.arg(formatChance(odds.successChance()), formatChance(odds.setbackChance()));
    return odds;
}

Answer solveShot(const Party &shooter, const Party &target, const Request & /*request*/)
{
    if (shooter.group.range == 0)
        return refuse(Tr::tr("%1 have no missiles.").arg(shooter.group.name), "shooting");
    const double ordered = twoDice().atLeast(shooter.group.missile);
    const Suffering hit = suffer(target, hitsOn(target, shooter.dice(), shooter.group.shoot));
    Odds odds{.outcomes
              = {{"targetRouted", Tr::tr("Target routed"), Fortune::Triumph, ordered * hit.fates[Routed]},
                 {"targetRetreats", Tr::tr("Target retreats"), Fortune::Success, ordered * hit.fates[Retreats]},
                 {"targetHolds", Tr::tr("Target holds"), Fortune::Neutral, ordered * hit.fates[Holds]},
                 {"orderFailed", Tr::tr("Order fails"), Fortune::Neutral, 1 - ordered}},
              .tallies = {lossesOf("targetLosses", Tr::tr("Target's losses"), target, hit.losses, ordered, false)},
              .working = {workingOf(shooter, shooter.dice(), shooter.group.shoot, ordered), workingOf(target, 0, 0)}};
    odds.summary = Tr::tr("The target retreats or is routed %1 of the time.").arg(formatChance(odds.successChance()));
    return odds;
}

Answer solveAttack(const Party &attacker, const Party &defender, const Request &request)
{
    const bool envelops = request.get<bool>("envelop");
    if (envelops && attacker.wall <= defender.wall)
        return refuse(Tr::tr("Only a shieldwall can Envelop, and only a lone Group or a smaller wall."), "envelop");
    const double ordered = twoDice().atLeast(envelops ? envelopOrder : attacker.group.melee);
    const int dice = attacker.dice() * (envelops ? attacker.wall : 1);
    const Suffering own = suffer(attacker, defendersHits(defender, attacker, 1));
    const Suffering enemy = suffer(defender, hitsOn(defender, dice, attacker.inMelee(attacker.group.attack)));

    Odds odds{.outcomes = {{"orderFailed", Tr::tr("Order fails"), Fortune::Neutral, 1 - ordered}},
              .tallies
              = {lossesOf("attackerLosses", Tr::tr("Attacker's losses"), attacker, own.losses, ordered, true),
                 lossesOf("defenderLosses", Tr::tr("Defender's losses"), defender, enemy.losses, ordered, false)},
              .working = {workingOf(attacker, dice, attacker.inMelee(attacker.group.attack), ordered),
                          workingOf(defender, defender.dice(), defender.inMelee(defender.group.defend))}};
    const QStringList keys{"Holds", "Retreats", "Routed"};
    const QStringList verbs{Tr::tr("holds"), Tr::tr("retreats"), Tr::tr("routed")};
    for (const Fate ours : {Holds, Retreats, Routed}) {
        for (const Fate theirs : {Holds, Retreats, Routed})
            odds.outcomes << Outcome{"attacker" + keys[ours] + "Defender" + keys[theirs],
                                     Tr::tr("Attacker %1, defender %2").arg(verbs[ours], verbs[theirs]),
                                     Fortune(int(theirs) - int(ours)), ordered * own.fates[ours] * enemy.fates[theirs]};
    }
    std::ranges::stable_sort(odds.outcomes, std::greater(), &Outcome::fortune);
    return summarised(odds, Tr::tr("The attacker comes off better %1 of the time, and worse %2."));
}

/// A wall breaks if any of its Groups doesn't hold. Its losses are those to hits.
Suffering spreadOver(const Party &wall, const Distribution &hits)
{
    Suffering result;
    hits.forEach([&](int count, double chance) {
        double holds = 1;
        int lost = 0;
        for (int i = 0; i < wall.wall; ++i) {
            const int share = shareOfHits(count, i, wall.wall);
            holds *= suffer(wall, Distribution::certain(share)).fates[Holds];
            lost += wall.lossFrom(share);
        }
        result.add(Holds, lost, chance * holds);
        result.add(Retreats, lost, chance * std::max(0.0, 1 - holds));
    });
    return result;
}

Answer solveWalls(const Party &attacker, const Party &defender, const Request & /*request*/)
{
    if (attacker.wall == 0 || defender.wall == 0)
        return refuse(Tr::tr("Both sides must be shieldwalls, of two Groups or more."), "wall-against-wall");
    const int pairs = std::min(attacker.wall, defender.wall);
    const double ordered = twoDice().atLeast(attacker.group.melee);
    const Suffering own = spreadOver(attacker, defendersHits(defender, attacker, pairs));
    const Suffering enemy
        = spreadOver(defender, hitsOn(defender, pairs * attacker.dice(), attacker.inMelee(attacker.group.attack)));
    const auto chance = [&](Fate ours, Fate theirs) { return ordered * own.fates[ours] * enemy.fates[theirs]; };
    return summarised(
        {.outcomes
         = {{"defenderBreaks", Tr::tr("The defender's wall breaks"), Fortune::Success, chance(Holds, Retreats)},
            {"bothHold", Tr::tr("Both hold"), Fortune::Neutral, chance(Holds, Holds)},
            {"bothBreak", Tr::tr("Both break"), Fortune::Neutral, chance(Retreats, Retreats)},
            {"orderFailed", Tr::tr("Order fails"), Fortune::Neutral, 1 - ordered},
            {"attackerBreaks", Tr::tr("The attacker's wall breaks"), Fortune::Setback, chance(Retreats, Holds)}},
         .tallies = {lossesOf("attackerLosses", Tr::tr("Attacker's losses"), attacker, own.losses, ordered, true),
                     lossesOf("defenderLosses", Tr::tr("Defender's losses"), defender, enemy.losses, ordered, false)},
         .working = {workingOf(attacker, pairs * attacker.dice(), attacker.inMelee(attacker.group.attack), ordered),
                     workingOf(defender, pairs * defender.dice(), defender.inMelee(defender.group.defend))}},
        Tr::tr("Only the defender's wall breaks %1 of the time, and only the attacker's %2."));
}

QList<Input> partyInputs(const QList<Troop> &troops, const QString &prefix, const QString &heading, bool acts,
                         int usualWall = 0)
{
    QList<Choice> choices;
    for (const Troop &troop : troops)
        choices << Choice{troop.id, troop.name, troop.article, {}, troop.price};
    return inputsOfSide(
        prefix, heading,
        {{.key = "group",
          .label = Tr::tr("Group"),
          .article = "profiles",
          .fallback = QString("footmen"),
          .choices = choices,
          .profile = [troops](const SideOf &side) { return findById(troops, side.choice("group"))->profileLine(); }},
         {.key = "fs",
          .label = Tr::tr("Strength"),
          .article = "bloodied",
          .fallback = Input::unlimited,
          .min = 1,
          .max = mostStrength,
          .unlimitedWord = "full",
          .blankLabel = Tr::tr("Full")},
         {"wall", Tr::tr("Groups in wall"), "shieldwall", usualWall, 0, 8},
         {"resolveBonus", Tr::tr("Resolve bonus"), "resolve", 0, -10, 10},
         {"shaken", Tr::tr("Shaken"), "shaken", false},
         {.key = "closeOrder",
          .label = Tr::tr("Close order"),
          .article = "defensive",
          .fallback = false,
          .hidden = acts},
         {.key = "cover", .label = Tr::tr("In cover"), .article = "cover", .fallback = false, .hidden = acts}});
}

} // namespace

QList<Procedure> makeProcedures(const QList<Group> &groups, const QList<Troop> &troops)
{
    const auto between = [groups](const char *first, const char *second, auto solve) {
        return [=](const Request &request, Detail) -> Answer {
            return readParty(groups, {request, first}, true).and_then([&](const Party &actor) {
                return readParty(groups, {request, second}, false).and_then([&](const Party &other) {
                    return solve(actor, other, request);
                });
            });
        };
    };
    const auto fighters = [&](int usualWall) {
        return partyInputs(troops, "attacker", Tr::tr("Attacker"), true, usualWall)
               + partyInputs(troops, "defender", Tr::tr("Defender"), false, usualWall);
    };
    return {{.id = "attack",
             .name = Tr::tr("Attack"),
             .article = "attack",
             .successLabel = Tr::tr("The attacker comes off better"),
             .inputs = fighters(0) + QList<Input>{{"envelop", Tr::tr("Envelop"), "envelop", false}},
             .sides = {{"attacker.group"}, {"defender.group"}},
             .example = {{"attacker.group", QString("marines")}},
             .solver = between("attacker", "defender", solveAttack)},
            {.id = "shot",
             .name = Tr::tr("Shot"),
             .article = "shooting",
             .successLabel = Tr::tr("The target retreats or is routed"),
             .inputs = partyInputs(troops, "shooter", Tr::tr("Shooter"), true)
                       + partyInputs(troops, "target", Tr::tr("Target"), false),
             .sides = {{"shooter.group"}, {"target.group"}},
             .example = {{"shooter.group", QString("skirmishers")}},
             .solver = between("shooter", "target", solveShot)},
            {.id = "walls",
             .name = Tr::tr("Wall against wall"),
             .article = "wall-against-wall",
             .successLabel = Tr::tr("Only the defender's wall breaks"),
             .inputs = fighters(2),
             .example = {{"attacker.group", QString("armoured-footmen")}},
             .solver = between("attacker", "defender", solveWalls)}};
}

} // namespace fyrd::coasts
