#include "Procedures.h"

#include "Solvers.h"
#include "UnitInputs.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

#include <QHash>

namespace fyrd::brytenwalda {

namespace {

using FormValues = QHash<QString, InputValue>;

/// Makes a solver that reads the units and hands them to \a solve, before the request.
template<std::size_t Count, typename Solve>
auto withUnits(const std::array<UnitInputs, Count> &units, Solve solve)
{
    return [units, solve](const Request &request, Detail detail) -> Answer {
        std::array<Fighter, Count> fighters;
        for (std::size_t i = 0; i < Count; ++i) {
            const auto fighter = units[i].read(request);
            if (!fighter)
                return tl::unexpected(fighter.error());
            fighters[i] = *fighter;
        }
        return std::apply([&](const auto &...each) { return solve(each..., request, detail); }, fighters);
    };
}

QList<Input> rulingInputs(const Catalogue &catalogue, const QStringList &shown)
{
    QList<Input> inputs;
    for (const RulingSwitch &ruling : catalogue.switches) {
        inputs << Input{.key = GameSystem::rulingKey(ruling),
                        .label = ruling.name,
                        .article = ruling.article,
                        .fallback = ruling.readings.first().id,
                        .choices = ruling.readings,
                        .hidden = !shown.contains(ruling.id)};
    }
    return inputs;
}

Input roundsInput()
{
    return {.key = "rounds",
            .label = Tr::tr("Rounds"),
            .article = "melee",
            .fallback = 1,
            .min = 1,
            .max = 20,
            .unlimitedWord = "all",
            .blankLabel = Tr::tr("To the finish")};
}

Input fateInput(const QString &key, const QString &label)
{
    return {.key = key,
            .label = label,
            .article = "charge-reactions",
            .fallback = fateIds(Fate::ByDistance),
            .choices = {{fateIds(Fate::ByDistance), Tr::tr("The distance decides")},
                        {fateIds(Fate::Escapes), Tr::tr("It gets away")},
                        {fateIds(Fate::Lost), Tr::tr("It is lost")}},
            .rare = true};
}

QList<Input> chargeInputs()
{
    return {{.key = "distance",
             .label = Tr::tr("Distance"),
             .article = "charge",
             .fallback = usualChargeDistance,
             .min = 0,
             .max = 60,
             .unit = symbolOf(LengthUnit::Centimetre)},
            {.key = "reaction",
             .label = Tr::tr("Reaction"),
             .article = "charge-reactions",
             .fallback = reactionIds(Reaction::Stand),
             .choices = reactionChoices()},
            fateInput("ifFleeing", Tr::tr("If it flees")),
            fateInput("ifShootingAndFleeing", Tr::tr("If it shoots and flees")),
            roundsInput(),
            {"orderCheck", Tr::tr("The order needs a check"), "giving-orders", true}};
}

} // namespace

QList<Procedure> makeProcedures(const Lists &lists, const Catalogue &catalogue)
{
    const UnitInputs attacker(lists, "attacker", Tr::tr("Attacker"));
    const UnitInputs defender(lists, "defender", Tr::tr("Defender"));
    const UnitInputs ally(lists, "ally", Tr::tr("Ally, already fighting"));
    const UnitInputs shooter(lists, "shooter", Tr::tr("Shooter"));
    const UnitInputs target(lists, "target", Tr::tr("Target"));
    const UnitInputs unit(lists, "unit", Tr::tr("Unit"));

    const QStringList heroes{"chieftain", "warriors", "scholars"};
    const QStringList charging = heroes + QStringList{"front", "elite", "bold", "favor", "uphill"};
    const QStringList standing = charging + QStringList{"wall"};
    const FormValues duel{
        {"attacker.troop", QString("duguthe")}, {"defender.troop", QString("aulue")}, {"rounds", Input::unlimited}};
    const QString beaten = Tr::tr("The defender is driven off or destroyed");

    return {
        {.id = "charge",
         .name = Tr::tr("Charge"),
         .article = "charge",
         .successLabel = beaten,
         .inputs = attacker.declare(catalogue, charging)
                   + defender.declare(catalogue, standing + QStringList{"marching", "charged"}) + chargeInputs()
                   + rulingInputs(catalogue, {"meleeStat", "shotChecks"}),
         .sides = {attacker.side(), defender.side()},
         .opponentsChoice = "reaction",
         .example = duel,
         .solver = withUnits(std::array{attacker, defender}, solveCharge)},
        {.id = "shot",
         .name = Tr::tr("Shot"),
         .article = "shooting",
         .successLabel = Tr::tr("The target loses someone"),
         .inputs
         = shooter.declare(catalogue, {})
           + target.declare(catalogue, heroes + QStringList{"bold", "favor", "shieldwall"})
           + QList<Input>{{"linked", Tr::tr("Linked units' sizes"), "linked-shooting", QList<int>(), 1, maxModels}}
           + rulingInputs(catalogue, {"shotChecks"}),
         .sides = {shooter.side(), target.side()},
         .example = {{"shooter.troop", QString("saethwyr")}, {"target.troop", QString("geoguthe")}},
         .solver = withUnits(std::array{shooter, target}, solveShot)},
        {.id = "melee",
         .name = Tr::tr("Melee"),
         .article = "melee",
         .successLabel = beaten,
         .inputs = attacker.declare(catalogue, standing) + defender.declare(catalogue, standing) + QList{roundsInput()}
                   + rulingInputs(catalogue, {"meleeStat"}),
         .sides = {attacker.side(), defender.side()},
         .example = duel,
         .solver = withUnits(std::array{attacker, defender}, solveMelee)},
        {.id = "multiple",
         .name = Tr::tr("Multiple combat"),
         .article = "multiple-combat",
         .successLabel = beaten,
         .inputs = attacker.declare(catalogue, charging) + defender.declare(catalogue, standing)
                   + ally.declare(catalogue, heroes + QStringList{"front", "bold", "favor", "wall"})
                   + rulingInputs(catalogue, {"meleeStat"}),
         .sides = {attacker.side(), defender.side()},
         .example = {{"attacker.troop", QString("duguthe")},
                     {"ally.troop", QString("gebur")},
                     {"defender.troop", QString("rherel")},
                     {"defender.models", maxModels}},
         .solver = withUnits(std::array{attacker, ally, defender}, solveMultipleCombat)},
        {.id = "order",
         .name = Tr::tr("Order check"),
         .article = "giving-orders",
         .successLabel = Tr::tr("The order is obeyed"),
         .inputs = unit.declare(catalogue, heroes + QStringList{"bold"})
                   + QList<Input>{{"firstTurn", Tr::tr("It is the first turn"), "giving-orders", false}},
         .example = {{"unit.troop", QString("geoguthe")}},
         .solver = withUnits(std::array{unit}, solveOrder)},
        {.id = "crossing",
         .name = Tr::tr("River crossing"),
         .article = "rivers",
         .successLabel = Tr::tr("Nobody drowns"),
         .inputs = unit.declare(catalogue, {"bold"}),
         .example = {{"unit.troop", QString("geoguthe")}},
         .solver = withUnits(std::array{unit}, solveCrossing)},
    };
}

Engagement meleeForm(const Lists &lists, const Party &attacker, const Party &defender)
{
    Engagement form{"melee", {{"rounds", Input::unlimited}}};
    form.inputs.insert(UnitInputs(lists, "attacker", {}).describe(attacker.fighter, attacker.troop));
    form.inputs.insert(UnitInputs(lists, "defender", {}).describe(defender.fighter, defender.troop));
    return form;
}

Engagement chargeForm(const Lists &lists, const ChargeSituation &situation, const Troop &attacker,
                      const Troop &defender)
{
    const Charge &charge = situation.charge;
    Engagement form = meleeForm(lists, {situation.attacker, attacker}, {situation.defender, defender});
    form.procedure = "charge";
    form.inputs.insert(
        {{"distance", charge.distance},
         {"reaction", situation.defenderChooses ? QString(Procedure::bestChoice) : reactionIds(charge.reaction)},
         {"ifFleeing", fateIds(charge.ifFleeing)},
         {"ifShootingAndFleeing", fateIds(charge.ifShootingAndFleeing)},
         {"orderCheck", charge.orderCheck}});
    return form;
}

Engagement multipleCombatForm(const Lists &lists, const Party &attacker, const Party &ally, const Party &defender)
{
    Engagement form{"multiple", UnitInputs(lists, "attacker", {}).describe(attacker.fighter, attacker.troop)};
    form.inputs.insert(UnitInputs(lists, "ally", {}).describe(ally.fighter, ally.troop));
    form.inputs.insert(UnitInputs(lists, "defender", {}).describe(defender.fighter, defender.troop));
    return form;
}

Engagement shotForm(const Lists &lists, const Party &shooter, const Party &target)
{
    Engagement form{"shot", UnitInputs(lists, "shooter", {}).describe(shooter.fighter, shooter.troop)};
    form.inputs.insert(UnitInputs(lists, "target", {}).describe(target.fighter, target.troop));
    return form;
}

} // namespace fyrd::brytenwalda
