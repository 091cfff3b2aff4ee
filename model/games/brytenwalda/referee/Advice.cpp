#include "Advice.h"

#include "Plans.h"
#include "Questions.h"
#include "model/games/brytenwalda/battle/Secrets.h"
#include "model/games/brytenwalda/commanders/Errand.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

QString errandInWords(const Theatre &theatre, const BattleState &state, int unit)
{
    const Battlefield &field = theatre.field();
    Appraiser appraiser(field);
    const Role side = state.units[unit].side;
    const Errand errand = errandOf({field, theatre.routes(), appraiser, state, urgencyOf(field, state, side)}, unit);
    switch (errand.kind) {
    case Errand::Kind::Fight:
        return errand.nearEnough > 0 ? Tr::tr("It wants a clear shot, from a safe distance.")
                                     : Tr::tr("It is looking for a fight on good terms.");
    case Errand::Kind::Guard: return Tr::tr("It is covering the objective.");
    case Errand::Kind::Intercept: return Tr::tr("It means to keep the enemy from the objective.");
    case Errand::Kind::Plunder: return Tr::tr("It means to plunder %1.").arg(field.objectiveName);
    case Errand::Kind::Hold:
        return Tr::tr("It means to hold %1.")
            .arg(field.hasGoals ? field.goals[errand.goal].targetName : field.objectiveName);
    case Errand::Kind::Fetch:
        return field.objectiveKind == ObjectiveKind::Relic ? Tr::tr("It is after the relic.")
                                                           : Tr::tr("It is after the victim.");
    case Errand::Kind::CarryHome: return Tr::tr("It is carrying its prize home.");
    case Errand::Kind::Leave: return Tr::tr("It means to get off the table.");
    }
    return {};
}

QString reasonFor(const Theatre &theatre, const BattleState &state, const Action &action, const Plan &plan)
{
    const Formation &self = state.units[action.unit];
    if ((plan.isCharge || plan.shot || self.engaged) && !plan.odds.isEmpty() && action.order != OrderKind::MoveBack)
        return Tr::tr("%1: %2.").arg(plan.odds.first().of, formatChance(plan.odds.first().chance));
    if (self.engaged)
        return Tr::tr("It is better off out of this melee.");
    if (self.fleeing && action.order)
        return Tr::tr("It would run off the table otherwise.");
    if (!takesOrders(theatre.field(), state, action.unit))
        return Tr::tr("It can be given no new order.");
    if (action.order == OrderKind::Shieldwall)
        return Tr::tr("It expects to be attacked.");
    const QString errand = errandInWords(theatre, state, action.unit);
    return plan.path || plan.shot || action.order ? errand : errand + u' ' + Tr::tr("No move would help.");
}

QString choiceOf(Commander &commander, const BattleState &state, const Asking &asking)
{
    switch (asking.what) {
    case Asking::For::Reaction: return reactionIds(commander.react(state, asking.unit, asking.charger));
    case Asking::For::Seizing: return consentIds(commander.seizesInitiative(state, asking.side));
    case Asking::For::ChargingOn: return consentIds(commander.chargesOn(state, asking.unit));
    case Asking::For::Rerolling: return consentIds(commander.rerolls(asking.face));
    case Asking::For::Pursuing: return consentIds(commander.pursues(state, asking.unit));
    default: return consentIds(commander.leaves(state, asking.unit, asking.edge));
    }
}

} // namespace

Plan adviceOn(const Venue &venue, const ScriptResult &now, CommanderKind kind, quint64 seed)
{
    const Asking &asking = now.asking;
    const Theatre &theatre = venue.theatre;
    BattleState state = asKnownTo(asking.side, venue.field(), now.state);
    const std::unique_ptr<Commander> commander = theatre.commander(kind);
    commander->begin(seed);

    if (asking.what == Asking::For::Place) {
        const Box place = commander->deploy(state, asking.unit, asking.places);
        Plan plan = planOf(venue, now, place);
        state.units[asking.unit].box = place;
        plan.reason = errandInWords(theatre, state, asking.unit);
        return plan;
    }
    if (asking.what == Asking::For::Action || asking.what == Asking::For::Raid) {
        const Action action = asking.what == Asking::For::Action
                                  ? commander->act(state)
                                  : commander->raid(state, asking.unit).value_or(Action{asking.unit});
        Plan plan = planOf(venue, now, action);
        plan.reason = reasonFor(theatre, state, action, plan);
        return plan;
    }
    const QString choice = choiceOf(*commander, state, asking);
    const Question question = questionOf(venue, now.state, asking);
    return {.reply = Chosen{choice}, .unit = question.unit, .text = findById(question.options, choice)->name};
}

} // namespace fyrd::brytenwalda
