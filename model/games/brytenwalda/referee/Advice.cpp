#include "Advice.h"

#include "Plans.h"
#include "Questions.h"
#include "model/games/brytenwalda/commanders/Errand.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

/// The battle as one side knows it. The enemy's secret reserves keep their places in the lists, but nothing else.
class SidesView {
public:
    SidesView(const Venue &venue, BattleState whole, Role side)
        : state(std::move(whole))
        , m_whole(venue.theatre)
    {
        const Role enemy = opposite(side);
        const auto isSecret = [&](int unit) {
            return unit != nobody && state.units[unit].side == enemy && state.records[unit].isAwaited();
        };
        if (!venue.scenario.force(enemy)->secretReserves || std::ranges::none_of(state.records, &Record::isAwaited))
            return;
        Battlefield field = venue.field();
        for (Quest &quest : field.quests) {
            if (isSecret(quest.quarry)) {
                quest.goal.points = 0;
                quest.goal.wins = false;
            }
        }
        for (int unit = 0; unit < state.count(); ++unit) {
            if (!isSecret(unit))
                continue;
            field.roll[unit] = {{.side = enemy}};
            field.roll[unit].fresh.side = enemy;
            field.opening.units[unit] = state.units[unit] = field.roll[unit].fresh;
            field.opening.records[unit] = state.records[unit] = {};
        }
        m_known.emplace(std::move(field));
    }

    const Theatre &theatre() const { return m_known ? *m_known : m_whole; }

    BattleState state;

private:
    const Theatre &m_whole;
    std::optional<Theatre> m_known;
};

QString errandInWords(const SidesView &view, int unit)
{
    const Battlefield &field = view.theatre().field();
    Appraiser appraiser(field);
    const Role side = view.state.units[unit].side;
    const Errand errand
        = errandOf({field, view.theatre().routes(), appraiser, view.state, urgencyOf(field, view.state, side)}, unit);
    switch (errand.kind) {
    case Errand::Kind::Fight:
        return errand.nearEnough > 0 ? Tr::tr("It wants a clear shot, from a safe distance.")
                                     : Tr::tr("It is looking for a fight on good terms.");
    case Errand::Kind::Guard: return Tr::tr("It is covering the objective.");
    case Errand::Kind::Intercept: return Tr::tr("It means to keep the enemy from the objective.");
    case Errand::Kind::Plunder: return Tr::tr("It means to plunder %1.").arg(field.objectiveName);
    case Errand::Kind::Hold:
        return Tr::tr("It means to hold %1.")
            .arg(field.hasGoals ? field.quests[errand.quest].targetName : field.objectiveName);
    case Errand::Kind::Fetch:
        return field.aim == Aim::Relic ? Tr::tr("It is after the relic.") : Tr::tr("It is after the victim.");
    case Errand::Kind::CarryHome: return Tr::tr("It is carrying its prize home.");
    case Errand::Kind::Leave: return Tr::tr("It means to get off the table.");
    }
    return {};
}

QString reasonFor(const SidesView &view, const Action &action, const Plan &plan)
{
    const Formation &self = view.state.units[action.unit];
    if ((plan.isCharge || plan.shot || self.engaged) && !plan.odds.isEmpty() && action.order != OrderKind::MoveBack)
        return Tr::tr("%1: %2.").arg(plan.odds.first().of, formatChance(plan.odds.first().chance));
    if (self.engaged)
        return Tr::tr("It is better off out of this melee.");
    if (self.fleeing && action.order)
        return Tr::tr("It would run off the table otherwise.");
    if (!takesOrders(view.theatre().field(), view.state, action.unit))
        return Tr::tr("It can be given no new order.");
    if (action.order == OrderKind::Shieldwall)
        return Tr::tr("It expects to be attacked.");
    const QString errand = errandInWords(view, action.unit);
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

Plan adviceOn(const Venue &venue, const Progress &now, CommanderKind kind, quint64 seed)
{
    const Asking &asking = now.asking;
    SidesView view(venue, now.state, asking.side);
    const std::unique_ptr<Commander> commander = view.theatre().commander(kind);
    commander->begin(seed);

    if (asking.what == Asking::For::Place) {
        const Box place = commander->deploy(view.state, asking.unit, asking.places);
        Plan plan = planOf(venue, now, place);
        view.state.units[asking.unit].box = place;
        plan.reason = errandInWords(view, asking.unit);
        return plan;
    }
    if (asking.what == Asking::For::Action || asking.what == Asking::For::Raid) {
        const Action action = asking.what == Asking::For::Action
                                  ? commander->act(view.state)
                                  : commander->raid(view.state, asking.unit).value_or(Action{asking.unit});
        Plan plan = planOf(venue, now, action);
        plan.reason = reasonFor(view, action, plan);
        return plan;
    }
    const QString choice = choiceOf(*commander, view.state, asking);
    const Question question = questionOf(venue, now.state, asking);
    return {.reply = Chosen{choice}, .unit = question.unit, .text = findById(question.options, choice)->name};
}

} // namespace fyrd::brytenwalda
