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

DataList playList(const GameSystem &game)
{
    const QList<Choice> &stats = game.catalogue().stats;
    const auto procedure = [&](const char *part, const QString &label, qsizetype sides) {
        DataField field{QStringLiteral("play.%1.procedure").arg(part), label, Kind::Choice, {}, {}, Tr::tr("No roll")};
        for (const Procedure &each : game.procedures()) {
            if (each.sides.size() == sides)
                field.choices << Choice{each.id, each.name};
        }
        return field;
    };
    return {
        Tr::tr("How it is played"),
        "system.json",
        {},
        {{"play.move", Tr::tr("A unit moves by its"), Kind::Choice, stats, {}, Tr::tr("No stat yet")},
         procedure("melee", Tr::tr("Melee"), 2),
         procedure("shoot", Tr::tr("Shooting"), 2),
         {"play.shoot.afterMove", Tr::tr("A unit may move and shoot"), Kind::Flag},
         procedure("morale", Tr::tr("Morale, after losses"), 1),
         procedure("rally", Tr::tr("To rally"), 1),
         procedure("activation", Tr::tr("To obey an order"), 1),
         {"play.activation.failure",
          Tr::tr("A failed order ends"),
          Kind::Choice,
          {{"side", Tr::tr("The side's turn")}},
          {},
          Tr::tr("That unit's go")},
         {"play.sequence",
          Tr::tr("The sides act"),
          Kind::Choice,
          named({"sides", "draw"}, {Tr::tr("One whole side after the other"), Tr::tr("As drawn from a bag")}),
          {},
          Tr::tr("By turns, a unit each")},
         {"play.first",
          Tr::tr("Each turn is begun by"),
          Kind::Choice,
          {{"roll", Tr::tr("Whoever wins a roll")}},
          {},
          Tr::tr("The attacker")},
         {"play.wounds", Tr::tr("A model's wounds"), Kind::Choice, stats, {}, Tr::tr("One each")},
         {"play.run", Tr::tr("Moves in a run"), Kind::Number, {}, {}, "1"},
         {"play.charge", Tr::tr("Moves in a charge"), Kind::Number, {}, {}, "1"},
         {"play.difficult", Tr::tr("Cost of difficult ground"), Kind::Number, {}, {}, "2"},
         {"play.gap", Tr::tr("Gap from an enemy (%1)").arg(symbolOf(game.catalogue().unit)), Kind::Number, {}, {}, "1"},
         {"play.turns", Tr::tr("Turns"), Kind::Number, {}, {}, "6"}}};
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
                    {.key = "zoneDepth",
                     .label = Tr::tr("Depth of each side's zone (%1)").arg(symbolOf(game.catalogue().unit)),
                     .kind = Kind::Number,
                     .hint = Tr::tr("No zones")},
                    {"specialRules", Tr::tr("Special rules"), Kind::Prose},
                    {"victory", Tr::tr("Victory"), Kind::Prose}}},
                  {Tr::tr("Leaders"),
                   "system.json",
                   "heroes",
                   {nameField(),
                    {"price", Tr::tr("Price"), Kind::Number},
                    {"leads", Tr::tr("Leads the warband"), Kind::Flag},
                    articleField(game)},
                   {{"price", 0}, {"leads", true}}},
                  {Tr::tr("Stats"), "system.json", statsKey, {nameField()}}};
    }
    if (const std::optional<DataList> troops = game.troopList())
        lists << *troops;
    if (!builtIn || game.hasBoard())
        lists << terrainList(game);
    lists << tablesList(game) << proceduresList(game);
    return builtIn ? lists : lists << playList(game);
}

QStringList reservedStatIds()
{
    return QStringList(sideInputs.begin(), sideInputs.end()) << "troop";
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
