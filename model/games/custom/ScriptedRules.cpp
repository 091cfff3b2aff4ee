#include "ScriptedRules.h"

#include "SolvedProcedure.h"
#include "model/base/Abridged.h"
#include "model/base/JsonReader.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

#include <algorithm>

namespace fyrd::custom {

using namespace skirmish;

namespace {

using skirmish::Order;

constexpr EnumIds<Morale, 4> moraleIds{{"holds", "shaken", "retreats", "routs"}};

/// The losses of the actor, among the \a pairs in which the target has \a lost so many of the \a most that it can.
Distribution actorsLossesGiven(const std::vector<Solution::Pair> &pairs, int lost, int most)
{
    Distribution weights;
    for (const Solution::Pair &pair : pairs) {
        if (std::min(pair.target, most) == lost)
            weights.add(pair.actor, pair.chance);
    }
    Distribution losses;
    losses.add(weights, 1 / weights.total());
    return losses;
}

class ScriptedRules final : public Rules {
public:
    /// The recipe must have passed checkRecipe().
    ScriptedRules(const GameSystem &game, const PlayRecipe &recipe)
        : m_style{recipe.skeleton, centimetresPer(game.catalogue().unit), !recipe.melee.isEmpty()}
    {
        QStringList stats = idsOf(game.catalogue().stats);
        stats.sort();
        for (const auto &[solved, id] : {std::pair(&m_activation, recipe.activation),
                                         {&m_shot, recipe.shoot},
                                         {&m_melee, recipe.melee},
                                         {&m_morale, recipe.morale},
                                         {&m_rally, recipe.rally}}) {
            if (!id.isEmpty())
                solved->emplace(*game.procedure(id), stats);
        }
        m_move = {int(stats.indexOf(recipe.move)), m_style.unit};
        if (const QString range = m_shot ? m_shot->procedure().range : "0"; parseNumber(range))
            m_range.scale = *parseNumber(range) * m_style.unit;
        else
            m_range = {int(stats.indexOf(range)), m_style.unit};
        m_style.shotsHeedDistance = m_shot && m_shot->readsDistance();
        m_style.chargesHeedDistance = m_melee && m_melee->readsDistance();
        for (const Outcome &outcome : m_morale ? m_morale->procedure().script->outcomes : QList<Outcome>())
            m_morales.push_back(*moraleIds.parse(outcome.key));
    }

    Style style() const override { return m_style; }
    void complete(Profile &profile) const override
    {
        std::tie(profile.move, profile.range) = std::pair(m_move, m_range);
    }

    double chanceToObey(const Fighter &unit, Order order) const override
    {
        return m_activation ? m_activation->solve({.sides = {&unit}, .order = order})->success : 1;
    }

    Prospect prospectOf(const Attack &attack, const std::stop_token &stop) const override
    {
        Fighter waiting = attack.actor;
        waiting.moved = waiting.uphill = false;
        Prospect prospect{float(chanceToObey(waiting, attack.order))};
        const std::shared_ptr<const Solution> solution = procedureOf(attack.order).solve(Situation::of(attack), stop);
        const auto addBoth = [&](int actor, int target, double chance) {
            const std::array lost{std::min(actor, attack.actor.wounds), std::min(target, attack.target.wounds)};
            addFate(prospect.actor, attack.actor, lost[0], lost[1], chance, stop);
            addFate(prospect.target, attack.target, lost[1], lost[0], chance, stop);
        };
        // Only a test of morale that asks what was dealt needs the two sides' losses together.
        if (!m_morale || !m_morale->readsDealt()) {
            solution->losses[0].forEach([&](int lost, double chance) { addBoth(lost, 0, chance); });
            solution->losses[1].forEach([&](int lost, double chance) { addBoth(0, lost, chance); });
        } else if (solution->pairs.empty()) {
            solution->losses[0].forEach([&](int actor, double own) {
                solution->losses[1].forEach([&](int target, double theirs) { addBoth(actor, target, own * theirs); });
            });
        } else {
            for (const auto &[actor, target, chance] : solution->pairs)
                addBoth(actor, target, chance);
        }
        return prospect;
    }

    Engagement engagementOf(const Attack &attack) const override
    {
        const SolvedProcedure &solved = procedureOf(attack.order);
        return {solved.procedure().id, solved.inputsFor(Situation::of(attack))};
    }

    bool obeys(Play &play, int unit, Order order) const override
    {
        if (!m_activation)
            return true;
        const bool passed = passes(play, unit, *m_activation, order);
        play.tell(event::Ordered{unit, passed});
        return passed;
    }

    void playShot(Play &play, const Action &action, const Attack &attack) const override
    {
        fight(play, action, attack);
    }

    void playCharge(Play &play, const Action &action, const Attack &attack, const Ray &line) const override
    {
        play.move(action.unit, line.at(line.length), MoveKind::Charge, action.target);
        if (fight(play, action, attack))
            play.goBack(action.unit, line.from);
    }

    void recover(Play &play, int unit) const override
    {
        const bool rallies = !m_rally || passes(play, unit, *m_rally, Order::Stand);
        play.state.units[unit].shaken = !rallies;
        play.tell(event::Became{unit, rallies ? event::Became::Now::Rallied : event::Became::Now::StillShaken});
    }

    QString articleOn(Order order) const override
    {
        const std::optional<SolvedProcedure> &solved = shoots(order) ? m_shot : charges(order) ? m_melee : m_activation;
        return solved ? solved->procedure().article : QString();
    }
    QString articleOnMorale() const override { return m_morale ? m_morale->procedure().article : QString(); }
    QString simplifications() const override
    {
        return Tr::tr("Fyrd plays this game with no facing, flanks, reactions or lasting melees.");
    }

private:
    const SolvedProcedure &procedureOf(Order order) const { return shoots(order) ? *m_shot : *m_melee; }

    std::shared_ptr<const Solution> moraleOf(Fighter unit, int lost, int dealt, const std::stop_token &stop = {}) const
    {
        unit.wounds -= lost;
        return m_morale->solve({.sides = {&unit}, .lost = lost, .dealt = dealt}, stop);
    }

    void addFate(Prospect::Fate &fate, const Fighter &unit, int lost, int dealt, double chance,
                 const std::stop_token &stop) const
    {
        if (lost == 0)
            return;
        double gone = lost == unit.wounds ? 1 : 0;
        if (m_morale && gone == 0) {
            moraleOf(unit, lost, dealt, stop)->outcomes.forEach([&](int outcome, double rolled) {
                gone += m_morales[outcome] == Morale::Routs ? rolled : 0;
                fate.shaken += m_morales[outcome] == Morale::Shaken || m_morales[outcome] == Morale::Retreats
                                   ? float(chance * rolled)
                                   : 0;
            });
        }
        fate.hurt += float(chance);
        fate.gone += float(chance * gone);
        fate.wounds += float(chance * (lost + gone * (unit.wounds - lost)));
    }

    static bool passes(Play &play, int unit, const SolvedProcedure &solved, Order order)
    {
        const Fighter fighter = fighterOf(play.field, play.state, unit);
        const double success = solved.solve({.sides = {&fighter}, .order = order})->success;
        Distribution results;
        for (const bool passed : {false, true}) {
            if (const double chance = passed ? success : 1 - success; chance > 1e-12)
                results.add(passed, chance);
        }
        return play.draw(unit, results, 1, [&] {
            return Call{Tr::tr("for “%1”").arg(solved.procedure().name),
                        solved.procedure().article,
                        {Tr::tr("Fails"), Tr::tr("Passes")}};
        }) == 1;
    }

    /// Returns whether both units are still where they fought.
    bool fight(Play &play, const Action &action, const Attack &attack) const
    {
        const SolvedProcedure &solved = procedureOf(attack.order);
        const std::shared_ptr<const Solution> solution = solved.solve(Situation::of(attack));
        play.tell(event::Attacked{action.unit, action.target, action.order});
        const auto lossesOf = [&](int victim, int striker, const Distribution &losses) {
            const Formation &unit = play.state.units[victim];
            return play.draw(striker, losses, unit.wounds, [&] {
                return Call{Tr::tr("for “%1”, and say how many %2 are lost by %3")
                                .arg(solved.procedure().name, nameOfWounds(unit.profile->troop),
                                     play.field.roster[victim].title),
                            solved.procedure().article};
            });
        };
        const int dealt = lossesOf(action.target, action.unit, solution->losses[1]);
        const int taken
            = lossesOf(action.unit, action.target,
                       solution->pairs.empty() ? solution->losses[0]
                                               : actorsLossesGiven(solution->pairs, dealt, attack.target.wounds));
        play.wound(action.target, dealt, event::Lost::To::Attack, action.unit);
        if (taken > 0 || charges(action.order))
            play.wound(action.unit, taken, event::Lost::To::Attack, action.target);
        const bool targetStays = stands(play, action.target, attack.target, dealt, taken, action.unit);
        return stands(play, action.unit, attack.actor, taken, dealt, action.target) && targetStays;
    }

    /// Tests the morale of a unit that was \a before the attack, if it must. Returns whether it is still where it was.
    bool stands(Play &play, int unit, const Fighter &before, int lost, int dealt, int striker) const
    {
        if (!m_morale || lost == 0 || !play.state.units[unit].isOnTable())
            return play.state.units[unit].isOnTable();
        const Procedure &procedure = m_morale->procedure();
        const Morale morale
            = m_morales[play.draw(unit, moraleOf(before, lost, dealt)->outcomes, int(m_morales.size()), [&] {
                  Call call{Tr::tr("for “%1”").arg(procedure.name), procedure.article};
                  for (const Outcome &outcome : procedure.script->outcomes)
                      call.resultNames << outcome.label;
                  return call;
              })];
        play.tell(event::Tested{unit, morale});
        if (morale == Morale::Shaken)
            play.shake(unit);
        else if (morale == Morale::Retreats)
            play.retreat(unit, play.state.units[striker].centre(), striker);
        else if (morale == Morale::Routs)
            play.rout(unit, striker);
        return morale == Morale::Holds || morale == Morale::Shaken;
    }

    Style m_style;
    Profile::Length m_move;
    Profile::Length m_range;
    std::optional<SolvedProcedure> m_activation;
    std::optional<SolvedProcedure> m_shot;
    std::optional<SolvedProcedure> m_melee;
    std::optional<SolvedProcedure> m_morale;
    std::optional<SolvedProcedure> m_rally;
    std::vector<Morale> m_morales; ///< What each of the morale procedure's outcomes means.
};

Result<> checkProcedure(const GameSystem &game, const QString &part, const QString &id, qsizetype sides)
{
    const Procedure *procedure = game.procedure(id);
    if (id.isEmpty())
        return {};
    if (!procedure)
        return failure(Tr::tr("play.%1.procedure is “%2”, but the game has no such procedure that can be used")
                           .arg(part, abridged(id, 80)));
    if (procedure->sides.size() != sides)
        return failure(
            Tr::tr("play.%1.procedure is “%2”, which must have %n side(s)", nullptr, int(sides)).arg(part, id));
    if (part == "shoot" && procedure->range.isEmpty())
        return failure(Tr::tr("play.shoot.procedure is “%1”, which must have a range").arg(id));
    const QList<Outcome> &outcomes = procedure->script->outcomes;
    if (part == "morale" && (outcomes.isEmpty() || std::ranges::any_of(outcomes, [](const Outcome &outcome) {
                                 return !moraleIds.parse(outcome.key);
                             })))
        return failure(Tr::tr("play.morale.procedure is “%1”, each of whose outcomes %2")
                           .arg(id, JsonReader::mustBeOneOf(moraleIds.all())));
    return {};
}

Result<> checkRecipe(const GameSystem &game, const PlayRecipe &recipe)
{
    const QStringList stats = idsOf(game.catalogue().stats);
    for (const auto &[key, stat] : {std::pair("move", recipe.move), {"wounds", recipe.wounds}}) {
        if (!stats.contains(stat) && (!stat.isEmpty() || key == QLatin1String("move")))
            return failure(Tr::tr("%1 is “%2”, but %3")
                               .arg(QStringLiteral("play.") + key, abridged(stat, 80), JsonReader::mustBeOneOf(stats)));
    }
    for (const QString name : sideInputs) {
        if (stats.contains(name))
            return failure(
                Tr::tr("the stat “%1” needs another id, since Fyrd gives each side an input of that name").arg(name));
    }
    for (const auto &[part, id, sides] : {std::tuple("activation", recipe.activation, 1),
                                          {"shoot", recipe.shoot, 2},
                                          {"melee", recipe.melee, 2},
                                          {"morale", recipe.morale, 1},
                                          {"rally", recipe.rally, 1}}) {
        if (const Result<> checked = checkProcedure(game, part, id, sides); !checked)
            return checked;
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const Rules>> scriptedRulesOf(const GameSystem &game, const PlayRecipe &recipe)
{
    return checkRecipe(game, recipe).map([&]() -> std::shared_ptr<const Rules> {
        return std::make_shared<ScriptedRules>(game, recipe);
    });
}

} // namespace fyrd::custom
