#include "Brytenwalda.h"

#include "Facts.h"
#include "Glory.h"
#include "PreparedBattlefield.h"
#include "model/base/Tr.h"
#include "model/engine/Effects.h"
#include "model/games/brytenwalda/odds/Engagements.h"
#include "model/games/brytenwalda/odds/Procedures.h"
#include "model/games/brytenwalda/referee/EngineReferee.h"
#include "model/games/brytenwalda/rules/Command.h"
#include "model/games/brytenwalda/rules/Movement.h"
#include "model/games/brytenwalda/setup/Checks.h"
#include "model/games/brytenwalda/setup/Generator.h"
#include "model/games/brytenwalda/setup/Guide.h"
#include "model/games/brytenwalda/setup/Survey.h"
#include "referee/StagedFight.h"

namespace fyrd::brytenwalda {

namespace {

QList<Reach> reachesOf(const Formation &unit)
{
    const Profile &profile = unit.profile;
    QList<Reach> reaches{{Reach::Kind::Move, Tr::tr("Move", "a distance"), reachOf(unit, Gait::Forward)}};
    if (!unit.effects.isBurdened())
        reaches << Reach{Reach::Kind::Charge, Tr::tr("Charge"), std::min(profile.doubleMove(), unit.effects.sight)};
    if (unit.shoots())
        reaches << Reach{Reach::Kind::Missile, Tr::tr("Missiles"), std::min(profile.range(), unit.effects.sight)};
    if (unit.heroes.chieftains > 0)
        reaches << Reach{Reach::Kind::Command, Tr::tr("Command"), commandRadius(unit)};
    return reaches;
}

} // namespace

Brytenwalda::Brytenwalda(const GameFolder &folder)
    : GameSystem(folder)
    , m_lists(folder)
    , m_campaign(makeCampaignRules())
{
    addProcedures(makeProcedures(m_lists, catalogue()));
}

std::optional<QString> Brytenwalda::fact(const QString &article, const QString &name) const
{
    return factFor(m_lists, catalogue(), article, name);
}

QList<int> Brytenwalda::unitSizes(const Troop &troop) const
{
    QList<int> sizes(brytenwalda::unitSizes.begin(), brytenwalda::unitSizes.end());
    sizes.move(troop.mounted ? 0 : 1, 0);
    return sizes;
}

QStringList Brytenwalda::basicRules(const QList<Troop> &fielded) const
{
    QStringList articles{"checks", "turn-sequence", "giving-orders",    "forward", "march-on",
                         "halt",   "charge",        "charge-reactions", "melee",   "casualties",
                         "morale", "fleeing",       "multiple-combat"};
    for (const Troop &troop : fielded) {
        if (troop.shoots)
            articles += {"fire", "line-of-sight", "shooting", "pinned", "linked-shooting"};
        if (troop.mounted)
            articles << "move-back";
        if (troop.shoots && troop.mounted)
            articles << "move-and-shoot";
        if (m_lists.profile(troop).has(Talent::Shields))
            articles << "shieldwall";
    }
    articles.removeDuplicates();
    return articles;
}

QList<CheckRule> Brytenwalda::checkRules() const
{
    return allRules();
}

Footprint Brytenwalda::forbiddenGround(const Table::Piece &piece, bool mounted) const
{
    return brytenwalda::forbiddenGround(piece, mounted);
}

QList<Finding> Brytenwalda::check(const Table &table, LengthUnit unit) const
{
    Report report(unit);
    checkTerrain(table, report);
    checkDeployment(table, report);
    checkWarbands(table, report);
    return report.all();
}

QList<SetupZone> Brytenwalda::zones(const Scenario &scenario) const
{
    return Layout(*this, scenario).drawnZones();
}

QList<Reach> Brytenwalda::reaches(const Table::Body &body) const
{
    return reachesOf(Formation::of(body, m_lists.profile(body.type)));
}

QList<Reach> Brytenwalda::reachesOn(const Table &table, const Table::Body &body) const
{
    Formation unit = Formation::of(body, m_lists.profile(body.type));
    unit.applyEffects(Effects(table).activeAt(unit.box, occasionOf(table, body)));
    return reachesOf(unit);
}

Sight Brytenwalda::sight(const Table &table, QPointF from, QPointF to) const
{
    return sightBetween(m_lists, table, from, to);
}

QList<Engagement> Brytenwalda::engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                           LengthUnit unit) const
{
    return engagementsBetween(m_lists, table, from, to, unit);
}

QList<Engagement> Brytenwalda::matchUps(const Table::Body &from, const Table::Body &to) const
{
    return matchUpsBetween(m_lists, from, to);
}

bool Brytenwalda::allowsAction(const Scenario &scenario) const
{
    return !Layout(*this, scenario).actionFault();
}

QList<Quadrant> Brytenwalda::vacantQuadrants(const Scenario &scenario) const
{
    return Layout(*this, scenario).vacantQuadrants();
}

Footprint Brytenwalda::standingRoom(const Table &table, const Table::Body &body) const
{
    return roomFor(table, body);
}

QList<GuideStep> Brytenwalda::guide(const Table &table, const QList<Finding> &findings, LengthUnit unit) const
{
    return guideSteps(table, findings, unit);
}

QStringList Brytenwalda::allOrders() const
{
    return orderIds.all();
}

QList<Order> Brytenwalda::orders(const Troop &troop) const
{
    const QString shieldwall = conditionIds(ConditionKind::Shieldwall);
    QList<Order> orders{{orderIds(OrderKind::Forward)},
                        {.id = orderIds(OrderKind::March), .ends = shieldwall},
                        {.id = orderIds(OrderKind::Charge), .ends = shieldwall},
                        {.id = orderIds(OrderKind::Halt), .ends = conditionIds(ConditionKind::Fleeing)},
                        {.id = orderIds(OrderKind::Shieldwall), .starts = shieldwall},
                        {orderIds(OrderKind::Fire)},
                        {orderIds(OrderKind::MoveAndShoot)},
                        {orderIds(OrderKind::MoveBack)}};
    orders.removeIf([profile = m_lists.profile(troop)](const Order &order) {
        return !knowsOrder(profile, *orderIds.parse(order.id));
    });
    return orders;
}

QList<Condition> Brytenwalda::conditions(const Troop &troop) const
{
    QList<Condition> conditions{
        {.id = conditionIds(ConditionKind::Pinned), .name = Tr::tr("Pinned"), .article = "pinned", .lapses = true},
        {.id = conditionIds(ConditionKind::Fleeing), .name = Tr::tr("Fleeing"), .article = "fleeing", .routs = true}};
    if (has(troop, Talent::Shields))
        conditions.prepend({conditionIds(ConditionKind::Shieldwall), Tr::tr("Shieldwall"), "shieldwall"});
    return conditions;
}

std::optional<DataList> Brytenwalda::troopList() const
{
    using enum DataField::Kind;
    return DataList{Tr::tr("Troops"),
                    "troops.json",
                    "troops",
                    {{"name", Tr::tr("Name")},
                     {"faction", Tr::tr("Faction"), Choice, choicesFrom(catalogue().factions), {}, Tr::tr("Any")},
                     {"tier", Tr::tr("Tier"), Choice, choicesFrom(tiers())},
                     {"talents", Tr::tr("Talents"), Words, choicesFrom(talents()), {}, idsOf(talents()).join(", ")}},
                    {{"tier", tiers().constFirst().id}}};
}

Result<Scenario> Brytenwalda::generate(const Scenario &blank, quint32 seed) const
{
    return generateScenario(*this, blank, seed);
}

Result<std::shared_ptr<const PreparedBattle>> Brytenwalda::prepare(const Scenario &scenario,
                                                                   const TrialPrices &prices) const
{
    return surveyBattlefield(*this, m_lists, scenario, PlayedBy::Simulation, prices)
        .map([](Battlefield field) -> std::shared_ptr<const PreparedBattle> {
            return std::make_shared<PreparedBattlefield>(std::move(field));
        });
}

Result<Moment> Brytenwalda::referee(const Scenario &scenario) const
{
    return surveyBattlefield(*this, m_lists, scenario, PlayedBy::People).and_then([&](Battlefield field) {
        return EngineReferee::ofBattle(std::make_shared<RefereedBattle>(*this, scenario, std::move(field)));
    });
}

Result<Moment> Brytenwalda::stage(const Scenario &counted, const Fight &fight) const
{
    return surveyBattlefield(*this, m_lists, counted, PlayedBy::People).and_then([&](const Battlefield &field) {
        return stageFight(*this, counted, field, fight);
    });
}

Result<Moment> Brytenwalda::lookOn(const Scenario &counted) const
{
    return surveyBattlefield(*this, m_lists, counted, PlayedBy::People).map([&](const Battlefield &field) {
        return onlookerAt(*this, counted, field);
    });
}

} // namespace fyrd::brytenwalda
