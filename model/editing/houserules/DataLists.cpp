#include "DataLists.h"

#include "model/base/Tr.h"
#include "model/dice/language/Program.h"
#include "model/game/ScriptedProcedures.h"
#include "model/game/TroopRules.h"

namespace fyrd {

namespace {

using Kind = DataField::Kind;

QList<Choice> named(const QStringList &ids, const QStringList &names)
{
    QList<Choice> choices;
    for (qsizetype i = 0; i < ids.size(); ++i)
        choices << Choice{ids[i], names.value(i, ids[i]).trimmed()};
    return choices;
}

DataField nameField()
{
    return {"name", Tr::tr("Name")};
}

DataField articleField(const GameSystem &game)
{
    DataField field{
        .key = "article", .label = Tr::tr("Article"), .kind = Kind::Choice, .hint = Tr::tr("None", "of articles")};
    for (const Article &article : game.articles())
        field.choices << Choice{article.id, article.title};
    return field;
}

DataList gameList(const GameSystem &game)
{
    const QString unit = symbolOf(game.catalogue().unit);
    return {Tr::tr("The game"),
            "system.json",
            {},
            {nameField(),
             {"unit", Tr::tr("Lengths are in"), Kind::Choice,
              named(lengthUnitIds.all(), {symbolOf(LengthUnit::Centimetre), symbolOf(LengthUnit::Inch)})},
             {.key = "currency", .label = Tr::tr("Prices are in"), .hint = Tr::tr("points")},
             {"credit", Tr::tr("Credit")},
             {"boards",
              Tr::tr("Boards"),
              Kind::Rows,
              {},
              {{"width", Tr::tr("Width (%1)").arg(unit), Kind::Number},
               {"depth", Tr::tr("Depth (%1)").arg(unit), Kind::Number},
               {"budget", Tr::tr("Budget"), Kind::Number}}}}};
}

DataList terrainList(const GameSystem &game)
{
    const QString unit = symbolOf(game.catalogue().unit);
    QStringList goings;
    for (const QString &id : goingIds.all())
        goings << nameOf(*goingIds.parse(id));
    const QString looks = Tr::tr("Hill, Rocks, Trees, Reeds, Furrows, Roof, Crag, Water, Stones, Stakes, Pits, Boards, "
                                 "Track, Gully, Bank, Bushes, Huts, Shallows, Road, Hedge, Palisade, Church, Tents");
    return {Tr::tr("Terrain"),
            "system.json",
            "terrain",
            {nameField(),
             {"look", Tr::tr("Drawn as"), Kind::Choice, named(terrainLookIds.all(), looks.split(u','))},
             {"going", Tr::tr("Going"), Kind::Choice, named(goingIds.all(), goings)},
             {"blocksSight", Tr::tr("Blocks sight"), Kind::Flag},
             {"shape", Tr::tr("Shape"), Kind::Choice,
              named(kindShapeIds.all(),
                    {Tr::tr("Rectangle"), Tr::tr("Ellipse"), Tr::tr("Polygon"), Tr::tr("A line, like a river")})},
             {"width", Tr::tr("Width (%1)").arg(unit), Kind::Number},
             {"depth", Tr::tr("Depth (%1)").arg(unit), Kind::Number},
             articleField(game)},
            {{"look", "hill"}, {"going", "open"}, {"shape", "ellipse"}, {"width", 8}, {"depth", 6}}};
}

DataList tablesList(const GameSystem &game)
{
    return {Tr::tr("Roll tables"),
            "tables.json",
            "tables",
            {nameField(),
             {.key = "dice", .label = Tr::tr("Dice"), .kind = Kind::Number, .hint = "1"},
             {.key = "sides", .label = Tr::tr("Sides of a die"), .kind = Kind::Number, .hint = "6"},
             {"noRepeats", Tr::tr("No row comes twice"), Kind::Flag},
             articleField(game),
             {"rows",
              Tr::tr("Rows"),
              Kind::Rows,
              {},
              {{"from", Tr::tr("From", "a roll"), Kind::Number},
               {"to", Tr::tr("To", "a roll"), Kind::Number},
               {"text", Tr::tr("Result")},
               {"then", Tr::tr("Then roll on"), Kind::Choice, choicesFrom(game.rollTables())}}},
             {"modifiers",
              Tr::tr("Modifiers"),
              Kind::Rows,
              {},
              {{"label", Tr::tr("Name")}, {"value", Tr::tr("Adds"), Kind::Number}}}},
            {{"rows", QJsonArray{QJsonObject{{"from", 1}, {"to", 6}, {"text", Tr::tr("Nothing happens")}}}}}};
}

DataList proceduresList(const GameSystem &game)
{
    const bool hasTroops = game.troopRules() && !game.troopRules()->troops().isEmpty();
    const QList<Choice> fortunes
        = named(fortuneIds.all(), {Tr::tr("Very bad"), Tr::tr("Bad"), Tr::tr("Neither good nor bad"), Tr::tr("Good"),
                                   Tr::tr("Very good")});
    return {Tr::tr("Procedures"),
            "procedures.json",
            proceduresKey,
            {nameField(),
             {.key = "sides",
              .label = Tr::tr("Sides"),
              .kind = Kind::Words,
              .hint = Tr::tr("A word for each unit in it, such as attacker, defender")},
             {.key = "range",
              .label = Tr::tr("Range"),
              .hint = Tr::tr("A distance, or the id of a stat; or empty, for any")},
             {"inputs",
              Tr::tr("Inputs"),
              Kind::Rows,
              {},
              {{"label", Tr::tr("Name")},
               {"key", Tr::tr("Key")},
               {"flag", Tr::tr("Yes or no"), Kind::Flag},
               {"min", Tr::tr("Least"), Kind::Number},
               {"max", Tr::tr("Most"), Kind::Number},
               {"default", Tr::tr("Usual"), Kind::Number}}},
             {"outcomes",
              Tr::tr("Outcomes"),
              Kind::Rows,
              {},
              {{"label", Tr::tr("Name")},
               {"id", Tr::tr("Key")},
               {"fortune", Tr::tr("For the first side"), Kind::Choice, fortunes}}}},
            hasTroops ? QJsonObject{{"sides", QJsonArray{"attacker", "defender"}}} : QJsonObject()};
}

} // namespace

QList<DataList> dataListsOf(const GameSystem &game, bool builtIn)
{
    QList<DataList> lists;
    if (!builtIn) {
        lists += {gameList(game),
                  {Tr::tr("Factions"), "system.json", "factions", {nameField()}},
                  {Tr::tr("Set-ups"),
                   "system.json",
                   "setups",
                   {nameField(),
                    {"turns", Tr::tr("Turns"), Kind::Number},
                    {"specialRules", Tr::tr("Special rules"), Kind::Prose},
                    {"victory", Tr::tr("Victory"), Kind::Prose}}},
                  {Tr::tr("Stats"), "system.json", statsKey, {nameField()}}};
    }
    if (const std::optional<DataList> troops = game.troopList())
        lists << *troops;
    if (!builtIn || game.hasBoard())
        lists << terrainList(game);
    return lists << tablesList(game) << proceduresList(game);
}

QString starterProgram()
{
    return "\\ " + Tr::tr("Each output is shown with its chances. One named \"outcome\" picks a row of the outcomes.")
           + " \\\n" + "output ATTACKER_MODELS d (d6 >= 4) named \"hits\"\n";
}

QStringList variablesOf(const GameSystem &game, const QJsonObject &procedure)
{
    const QStringList stats = game.troopRules() ? game.troopRules()->troops().value(0).figures.keys() : QStringList();
    QStringList variables;
    for (const auto &side : procedure["sides"].toArray()) {
        for (const QString &id : QStringList{"models"} + stats)
            variables << dicecode::variableFor(side.toString() + u'.' + id);
    }
    for (const auto &input : procedure["inputs"].toArray())
        variables << dicecode::variableFor(input.toObject()["key"].toString());
    return variables;
}

} // namespace fyrd
