#include "SkirmishGame.h"

#include "Generator.h"
#include "model/skirmish/battle/Survey.h"
#include "model/skirmish/referee/OrderBook.h"
#include "model/skirmish/referee/SkirmishReferee.h"
#include "model/skirmish/referee/StagedFight.h"

namespace fyrd::skirmish {

Profile SkirmishGame::profileOf(const Troop &troop, int models) const
{
    Profile profile = Profile::of(troop, models);
    rules().complete(profile);
    return profile;
}

Result<Battlefield> SkirmishGame::survey(const Scenario &scenario, const TrialPrices &prices) const
{
    return m_rules->and_then([&](const auto &sound) { return surveyBattlefield(*this, *sound, scenario, prices); });
}

QList<Reach> SkirmishGame::playedReaches(const Table::Body &body) const
{
    const Style style = rules().style();
    const Profile profile = profileOf(body.type, body.models);
    const Formation unit{&profile};
    const double run = reachOf(style, unit, Order::Run);
    const double charge = style.hasMelee ? reachOf(style, unit, Order::Charge) : 0;
    QList<Reach> reaches{{Reach::Kind::Move, rules().nameOf(Order::Run), run},
                         {Reach::Kind::Charge, rules().nameOf(Order::Charge), charge},
                         {Reach::Kind::Missile, Tr::tr("Missiles"), unit.range()}};
    if (run == charge)
        reaches[0] = {Reach::Kind::Charge, reaches[0].label + ", " + reaches.takeAt(1).label.toLower(), run};
    reaches.removeIf([](const Reach &reach) { return reach.range <= 0; });
    return reaches;
}

Engagement SkirmishGame::playedMatchUp(const Table::Body &from, const Table::Body &to, Order order) const
{
    const std::array profiles{profileOf(from.type, std::max(from.models, from.modelsAtStart)),
                              profileOf(to.type, std::max(to.models, to.modelsAtStart))};
    const auto fighterOf = [](const Table::Body &body, const Profile &profile) {
        return Fighter{.profile = &profile, .wounds = body.type.woundsOf(body.models)};
    };
    Attack attack{order, fighterOf(from, profiles[0]), fighterOf(to, profiles[1])};
    attack.actor.moved = order == Order::Charge;
    Engagement engagement = rules().engagementOf(attack);
    engagement.inputs.remove("distance");
    return engagement;
}

Engagement SkirmishGame::playedEngagement(const Table &table, const Table::Body &from, const Table::Body &to,
                                          Order order, LengthUnit unit) const
{
    Scenario scenario = table.scenario;
    scenario.board.unit = unit;
    Result<Battlefield> field = survey(scenario);
    if (!field) {
        Engagement engagement = playedMatchUp(from, to, order);
        engagement.refusal = Refusal{field.error()};
        return engagement;
    }
    const RefereedSkirmish battle(*this, scenario, std::move(*field));
    const BattleState state = stateOf(battle, scenario);
    const Action attack{.unit = battle.indexOf(from.id), .order = order, .target = battle.indexOf(to.id)};
    const Formation &self = state.units[attack.unit];
    const double gap = std::max(0.0, self.box.gapTo(state.units[attack.target].box));
    const double reach = order == Order::Shoot ? self.range() : reachOf(battle.field().style, self, order);
    Engagement engagement = rules().engagementOf(attackOf(battle.field(), state, attack));
    // A troop that can't shoot at all is refused by the procedure itself.
    if (order == Order::Shoot && reach <= 0)
        return engagement;
    engagement.refusal = refusalOfAttack(battle, state, attack);
    engagement.outOfReach = gap > reach + tolerance;
    engagement.distance = formatDistance(gap, unit, reach);
    return engagement;
}

QStringList SkirmishGame::allOrders() const
{
    // An effect's bits go by these places, so an order that the game lacks keeps its own.
    const bool hasStances = std::ranges::any_of(troops(), [this](const Troop &troop) {
        const Profile profile = profileOf(troop, 1);
        return profile.mayCloseUp || profile.mayFormWall;
    });
    return orderIds.all().first(int(hasStances ? Order::BreakRanks : Order::CloseOrder));
}

QString SkirmishGame::nameOfOrder(const QString &id) const
{
    const std::optional<Order> order = orderIds.parse(id);
    return order ? rules().nameOf(*order) : id;
}

QList<Condition> SkirmishGame::conditions(const Troop &troop) const
{
    return conditionsOf(rules(), profileOf(troop, 1));
}

Result<std::shared_ptr<const PreparedBattle>> SkirmishGame::prepare(const Scenario &scenario,
                                                                    const TrialPrices &prices) const
{
    return survey(scenario, prices).map([](Battlefield field) -> std::shared_ptr<const PreparedBattle> {
        field.chart();
        return std::make_shared<PreparedSkirmish>(std::move(field));
    });
}

Result<Moment> SkirmishGame::referee(const Scenario &scenario) const
{
    return survey(scenario).and_then([&](Battlefield field) {
        field.chart();
        return SkirmishReferee::ofBattle(std::make_shared<RefereedSkirmish>(*this, scenario, std::move(field)));
    });
}

Result<Moment> SkirmishGame::stage(const Scenario &counted, const Fight &fight) const
{
    return survey(counted).and_then([&](const Battlefield &field) { return stageFight(*this, counted, field, fight); });
}

Result<Moment> SkirmishGame::lookOn(const Scenario &counted) const
{
    return survey(counted).map([&](const Battlefield &field) { return onlookerAt(*this, counted, field); });
}

Result<Scenario> SkirmishGame::generate(const Scenario &blank, quint32 seed) const
{
    return generateScenario(*this, rules(), blank, seed);
}

} // namespace fyrd::skirmish
