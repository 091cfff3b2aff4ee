#include "CustomGame.h"

#include "ScriptedRules.h"
#include "model/base/Abridged.h"
#include "model/base/Language.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/reference/Markdown.h"
#include "model/table/Kinds.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

constexpr int mostOfAStat = 1'000'000;

/// The whole number that a stat begins with, as 3 for "3+". A roll such as "2D6" has none, and counts as 0.
int figureOf(const QString &stat)
{
    static const QRegularExpression leading(R"(\A[-+]?\d{1,6}+(?![dD\d]))");
    return leading.match(withAsciiDigits(stat)).captured().toInt();
}

} // namespace

CustomGame::CustomGame(const GameFolder &folder, const Catalogue &plain)
    : SkirmishGame(folder)
{
    const Catalogue &own = catalogue();
    if (!hasTable() && !(own.boards.isEmpty() && own.factions.isEmpty() && own.setups.isEmpty()))
        folder.report("system.json",
                      Tr::tr("the game has no board until it has boards, factions and setups, one of each at least"));

    const auto readWithSizes = [this](JsonReader &json) {
        QList<int> sizes;
        const Troop troop = readTroop(json, sizes);
        return std::pair(troop, sizes);
    };
    for (const auto &[troop, sizes] : folder.readEntries("troops.json", "troops", readWithSizes)) {
        if (m_sizes.contains(troop.id))
            overlay(m_troops, {troop});
        else
            m_troops << troop;
        m_sizes[troop.id] = sizes;
    }

    Catalogue &whole = ownCatalogue();
    QList<MarkerKind> markers = plain.markers;
    overlay(markers, whole.markers);
    whole.markers = markers;
    const QStringList ownTerrain = idsOf(whole.terrain);
    std::ranges::copy_if(plain.terrain, std::back_inserter(whole.terrain),
                         [&](const TerrainKind &kind) { return !ownTerrain.contains(kind.id); });
    if (whole.currency.isEmpty() && std::ranges::any_of(m_troops, &Troop::price))
        whole.currency = Tr::tr("points");
    if (whole.usualBudget == 0)
        whole.usualBudget = whole.boards.value(0).budget;
}

void CustomGame::addScriptedProcedures(const GameFolder &folder)
{
    GameSystem::addScriptedProcedures(folder);
    if (!catalogue().play || !hasTable())
        return;
    const auto rules = catalogue().play->and_then(
        [this](const PlayRecipe &recipe) { return custom::scriptedRulesOf(*this, recipe); });
    if (!rules)
        folder.report("system.json", rules.error());
    setRules(rules.map_error(atPlace("system.json")));
}

std::optional<skirmish::Order> CustomGame::playedAs(const QString &procedure) const
{
    if (!hasSoundRules())
        return std::nullopt;
    const PlayRecipe &play = **catalogue().play;
    return procedure == play.shoot   ? std::optional(skirmish::Order::Shoot)
           : procedure == play.melee ? std::optional(skirmish::Order::Charge)
                                     : std::nullopt;
}

bool CustomGame::hasTable() const
{
    return !catalogue().boards.isEmpty() && !catalogue().factions.isEmpty() && !catalogue().setups.isEmpty();
}

Troop CustomGame::build(const TroopDesign &design) const
{
    Troop troop{.id = design.id, .name = design.name, .base = {2.5, 2.5}};
    for (const Choice &stat : catalogue().stats) {
        troop.stats << Troop::Stat{stat.name, "–"};
        troop.figures[stat.id] = 0;
    }
    return troop;
}

Troop CustomGame::readTroop(JsonReader &json, QList<int> &sizes) const
{
    Troop troop = build({json.id("id"), json.text("name")});
    troop.faction = json.optionalText("faction").trimmed().toLower();
    troop.article = json.text("article", article(troop.id) ? troop.id : QString());
    troop.pricedWhole = json.has("unitPrice");
    if (troop.pricedWhole && json.has("price"))
        json.fail("unitPrice", Tr::tr("or “price” may be given, but not both"));
    troop.price = json.integer(troop.pricedWhole ? "unitPrice" : "price", 0, 10'000, 0);
    troop.notes = json.optionalText("notes").trimmed();
    for (const QString &id : json.ids("rules")) {
        if (const Article *rule = article(id))
            troop.talents << TroopPart{id, rule->title, id};
    }
    troop.mounted = json.flag("mounted");
    troop.shoots = json.flag("shoots");
    troop.roundBases = json.flag("round");
    if (!troop.faction.isEmpty() && !findById(catalogue().factions, troop.faction))
        json.fail("faction", JsonReader::mustBeOneOf(idsOf(catalogue().factions)));
    sizes = json.integers("models", 1, Unit::maxModels);
    if (sizes.isEmpty())
        json.fail("models", Tr::tr("must give at least one size of unit"));

    JsonReader base = json.object("base");
    const auto side
        = [&](const char *key) { return base.number(key, {0, 100, true}) * centimetresPer(catalogue().unit); };
    troop.base = {side("width"), side("depth")};

    if (!json.has("stats"))
        return troop;
    JsonReader stats = json.object("stats");
    for (const QString &key : stats.unread().keys()) {
        const qsizetype place = idsOf(catalogue().stats).indexOf(key.trimmed().toLower());
        if (place < 0) {
            stats.fail(key, Tr::tr("is not one of the game's stats"));
        } else if (stats.unread().value(key).isString()) {
            const QString typed = abridged(stats.text(key).simplified(), 40);
            troop.figures[catalogue().stats[place].id] = figureOf(typed);
            troop.stats[place].value = typed.isEmpty() || typed == "-" ? "–" : typed;
        } else if (stats.has(key)) {
            const int value = troop.figures[catalogue().stats[place].id]
                = stats.integer(key, -mostOfAStat, mostOfAStat);
            troop.stats[place].value = QString::number(value);
        }
    }
    if (catalogue().play && *catalogue().play)
        troop.wounds = std::max(1, troop.figures.value((*catalogue().play)->wounds));
    return troop;
}

std::optional<DataList> CustomGame::troopList() const
{
    using enum DataField::Kind;
    const QString unit = symbolOf(catalogue().unit);
    const double side = catalogue().unit == LengthUnit::Inch ? 1 : 2.5;
    DataList list{Tr::tr("Troops"),
                  "troops.json",
                  "troops",
                  {{"name", Tr::tr("Name")},
                   {"faction", Tr::tr("Faction"), Choice, choicesFrom(catalogue().factions), {}, Tr::tr("Any")},
                   {"price", Tr::tr("Price"), Number, {}, {}, Tr::tr("Of one model")},
                   {"models", Tr::tr("Models"), Numbers, {}, {}, Tr::tr("The sizes allowed, such as 5, 10")}},
                  {{"models", QJsonArray{5, 10}}, {"base", QJsonObject{{"width", side}, {"depth", side}}}}};
    for (const fyrd::Choice &stat : catalogue().stats)
        list.fields << DataField{"stats." + stat.id, stat.name, Stat};
    QList<fyrd::Choice> rules;
    for (const Article &each : articles())
        rules << fyrd::Choice{each.id, each.title};
    list.fields += {{"notes", Tr::tr("Notes")},
                    {"rules",
                     Tr::tr("Special rules"),
                     Words,
                     rules,
                     {},
                     Tr::tr("The titles of articles, with commas between them")},
                    {"unitPrice", Tr::tr("Unit's price"), Number, {}, {}, Tr::tr("In place of a model's")},
                    {"base.width", Tr::tr("Base width (%1)").arg(unit), Number},
                    {"base.depth", Tr::tr("Base depth (%1)").arg(unit), Number},
                    {"round", Tr::tr("Round bases"), Flag},
                    {"mounted", Tr::tr("Mounted"), Flag},
                    {"shoots", Tr::tr("Shoots"), Flag}};
    return list;
}

std::optional<QString> CustomGame::fact(const QString &article, const QString &name) const
{
    if (name != "profile" && name != "troops")
        return std::nullopt;
    QList<QStringList> rows{{Tr::tr("Troop")}};
    for (const Choice &stat : catalogue().stats)
        rows.first() << escapeMarkdown(stat.name);
    rows.first() << Tr::tr("Price");
    for (const Troop &troop : m_troops) {
        if (name == "profile" && troop.article != article)
            continue;
        QStringList &row = rows.emplaceBack(QStringList{escapeMarkdown(troop.name)});
        for (const Troop::Stat &stat : troop.stats)
            row << escapeMarkdown(stat.value);
        row << QString::number(troop.price);
    }
    return markdownGrid(rows);
}

QList<CheckRule> CustomGame::listRules() const
{
    return {{"unit-size", Tr::tr("Unit sizes"), basicsArticle()},
            {"faction", Tr::tr("Troops of one faction"), basicsArticle()}};
}

void CustomGame::checkForce(const Scenario &scenario, const Force &force, const Complain &complain) const
{
    const QStringList listed = idsOf(troopsFor(*this, scenario, force));
    for (const Unit &unit : force.units) {
        const Troop *troop = findById(m_troops, unit.troop);
        if (!troop)
            continue;
        QStringList sizes;
        for (const int size : unitSizes(*troop))
            sizes << QString::number(size);
        if (!sizes.contains(QString::number(unit.models)))
            complain("unit-size", {unit.id},
                     Tr::tr("%1 has %n model(s); the sizes allowed are %2.", nullptr, unit.models)
                         .arg(unit.nameOr(troop->name), listInWords(sizes)));
        if (!listed.contains(troop->id))
            complain("faction", {unit.id}, Tr::tr("%1 is not in this faction's list.").arg(unit.nameOr(troop->name)));
    }
}

std::optional<Reach> CustomGame::reachOf(const Procedure &procedure, const Troop &troop) const
{
    if (procedure.range.isEmpty())
        return std::nullopt;
    const double range = parseNumber(procedure.range).value_or(troop.figures.value(procedure.range));
    if (range <= 0 && !parseNumber(procedure.range))
        return std::nullopt;
    return Reach{Reach::Kind::Missile, procedure.name,
                 std::clamp(range * centimetresPer(catalogue().unit), 0.0, 2 * Board::maxSide)};
}

QList<Reach> CustomGame::reaches(const Table::Body &body) const
{
    QList<Reach> all = hasSoundRules() ? playedReaches(body) : QList<Reach>();
    for (const Procedure &procedure : procedures()) {
        if (const std::optional<Reach> reach = reachOf(procedure, body.type);
            reach && reach->range > 0 && !playedAs(procedure.id)) {
            all << *reach;
            all.last().kind = Reach::Kind((all.size() + 1) % 4); // Each then has a line of its own style.
        }
    }
    return all;
}

QList<Engagement> CustomGame::matchUps(const Table::Body &from, const Table::Body &to) const
{
    constexpr qsizetype mostOnTheBoard = 6;
    QList<Engagement> all;
    for (const Procedure &procedure : procedures()) {
        if (procedure.sides.size() != 2 || all.size() == mostOnTheBoard)
            continue;
        const std::optional<skirmish::Order> order = playedAs(procedure.id);
        Engagement &engagement = all.emplaceBack(order ? playedMatchUp(from, to, *order) : Engagement{procedure.id});
        for (const auto &[side, body] : {std::pair(procedure.sides[0], &from), {procedure.sides[1], &to}}) {
            engagement.inputs[side.models] = body->models;
            engagement.inputs[side.troop] = body->troop;
            if (!findById(m_troops, body->troop)) {
                engagement.inputs.remove(side.troop);
                engagement.refusal = Refusal{Tr::tr("The game has no troop “%1”.").arg(body->troop), procedure.article};
            }
        }
    }
    return all;
}

QList<Engagement> CustomGame::engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                          LengthUnit unit) const
{
    QList<Engagement> all = matchUps(from, to);
    for (Engagement &engagement : all) {
        const Procedure &played = *procedure(engagement.procedure);
        if (engagement.refusal)
            continue;
        if (const std::optional<skirmish::Order> order = playedAs(played.id))
            engagement = playedEngagement(table, from, to, *order, unit);
        else if (const std::optional<Reach> reach = reachOf(played, from.type))
            checkReachAndSight(engagement, table, from, to, *reach, played.article, unit);
    }
    return all;
}

} // namespace fyrd
