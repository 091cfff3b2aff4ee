#include "Survey.h"

#include "model/base/Abridged.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/engine/play/Survey.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/table/Costs.h"
#include "model/table/StatChanges.h"

namespace fyrd::skirmish {

namespace {

/// What each effect adds to each of the \a stats. Whatever else an effect would add is noted as not played.
QList<QList<int>> changesOf(Battlefield &field, const Scenario &scenario, const QStringList &stats)
{
    QList<QList<int>> changes;
    for (const Effect &effect : scenario.effects) {
        QMap<QString, int> added = statChangesOf(effect, field.style.unit);
        if (changes.size() < ActiveEffects::mostMarked) {
            QList<int> &row = changes.emplaceBack();
            for (const QString &stat : stats)
                row << added.take(stat);
        }
        const QString name = effect.name.trimmed().isEmpty() ? effect.id : effect.name.simplified();
        if (!added.isEmpty() && &effect - scenario.effects.data() >= ActiveEffects::mostMarked)
            field.ignored << Tr::tr("What “%1” adds to stats, since only the first %2 effects can.")
                                 .arg(name, QString::number(ActiveEffects::mostMarked));
        else if (!added.isEmpty())
            field.ignored
                << Tr::tr("What “%1” adds to %2, which the game has no stat for.").arg(name, listInWords(added.keys()));
    }
    return changes;
}

/// Returns one profile for each troop and size.
Result<std::vector<Profile>> profilesOf(Battlefield &field, const Table &table)
{
    const QList<QList<int>> changes = changesOf(field, table.scenario, table.bodies.constFirst().type.figures.keys());
    std::vector<Profile> profiles;
    for (const Table::Body &body : table.bodies) {
        const Troop &troop = body.type;
        if (!findById(table.game->troopRules()->troops(), body.troop))
            return failure(Tr::tr("the game has no troop “%1”").arg(abridged(body.troop, 80)));
        if (troop.wounds > Profile::mostWounds || troop.woundsOf(body.models) > Profile::mostWounds)
            return failure(Tr::tr("a unit may have %1 wounds at most, and “%2” has more")
                               .arg(QString::number(Profile::mostWounds), body.title()));
        if (std::ranges::any_of(profiles, [&](const Profile &known) {
                return known.troop.id == troop.id && known.models == body.models;
            }))
            continue;
        Profile &profile = profiles.emplace_back(Profile::of(troop, body.models));
        profile.kind = int(profiles.size()) - 1;
        profile.changes = changes;
        field.rules->complete(profile);
    }
    return profiles;
}

void addUnit(Battlefield &field, const Table &table, const Table::Body &body, const TrialPrices &prices)
{
    const Profile &profile = *std::ranges::find_if(*field.profiles, [&](const Profile &each) {
        return each.troop.id == body.troop && each.models == body.models;
    });
    RosterUnit &listed = field.roster[field.costs.size()];
    const Formation unit{.profile = &profile,
                         .side = body.role,
                         .command = body.commandIndex,
                         .box = listed.box,
                         .models = body.models,
                         .front = body.front,
                         .wounds = profile.wounds,
                         .leads = std::ranges::count(body.heroes, body.leaderKind, &Hero::kind) > 0};
    const double repricing = prices.value(body.troop, body.type.price) - body.type.price;
    field.costs.push_back(costOf(*table.game, table.scenario, body)
                          + repricing * (body.type.pricedWhole ? 1 : body.models));
    listed.pace
        = std::max({tolerance, reachOf(field.style, unit, Order::Run), reachOf(field.style, unit, Order::Charge)});
    listed.range = unit.range();
    if (listed.room && !listed.arrives && !table.scenario.hasOwnZones(body.role)) {
        // A side deploys in the quarter of the board along its own edge.
        const Edge edge = field.edges[body.role];
        listed.room->zones
            = {table.scenario.board.strip(edge, (runsEastWest(edge) ? field.board.height() : field.board.width()) / 4)};
    }
    enrol(field, field.opening, unit);
}

} // namespace

Result<Battlefield> surveyBattlefield(const GameSystem &game, const Rules &rules, const Scenario &scenario,
                                      const TrialPrices &prices)
{
    return freshTableOf(game, scenario).and_then([&](const Table &table) {
        Battlefield field;
        field.rules = &rules;
        field.style = rules.style();
        surveyTable(field, table, scenario);
        const int turns = scenario.turns > 0 ? scenario.turns : game.setupOf(scenario).turns;
        field.lastTurn = field.horizon = turns > 0 ? turns : field.style.turns;
        return profilesOf(field, table).map([&](std::vector<Profile> profiles) {
            field.profiles = std::make_shared<std::vector<Profile>>(std::move(profiles));
            for (const Table::Body &body : table.bodies)
                addUnit(field, table, body, prices);
            addTokens(field, field.opening, table);
            surveyGoals(field, field.opening, table);
            return field;
        });
    });
}

} // namespace fyrd::skirmish
