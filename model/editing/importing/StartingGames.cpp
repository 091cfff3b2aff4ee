#include "StartingGames.h"

#include "Merging.h"
#include "TroopTable.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"
#include "model/editing/houserules/RollPrograms.h"

namespace fyrd {

namespace {

/// A style's troops are the same four, with its own figures for each: the price, the size, and then the stats.
struct GameStyle {
    QString description;
    QStringList stats;
    QStringList figures;
    QList<std::pair<QString, Roll>> rolls;
    QJsonObject play; ///< What the rolls leave unsaid, by the keys of the form.
};

Amount own(const QString &stat)
{
    return {0, Amount::Of::Actor, idFor(stat)};
}

Amount enemys(const QString &stat)
{
    return {0, Amount::Of::Target, idFor(stat)};
}

QList<GameStyle> gameStyles()
{
    const QString move = Tr::tr("Movement");
    const QString range = Tr::tr("Range");
    const QString aim = Tr::tr("Aim", "a stat");
    const QString fight = Tr::tr("Combat");
    const QString armour = Tr::tr("Armour");
    const QString nerve = Tr::tr("Nerve");
    const QString melee = Tr::tr("Melee");
    const QString shooting = Tr::tr("Shooting");
    const QString morale = Tr::tr("Morale");
    return {{Tr::tr("A die for each model: hit, wound and save"),
             {move, range, aim, fight, armour, nerve},
             {"5;10;6;-;-;4+;5+;7", "6;6;6;20;4+;5+;-;7", "9;6;5;-;-;3+;4+;5", "11;5;10;-;-;3+;4+;6"},
             {{melee, AttackRoll{.hitOn = own(fight), .woundOn = Amount{3}, .saveOn = enemys(armour), .cover = 1}},
              {shooting, AttackRoll{.range = own(range),
                                    .hitOn = own(aim),
                                    .woundOn = Amount{4},
                                    .saveOn = enemys(armour),
                                    .cover = 1,
                                    .longRange = 1}},
              {morale, TestRoll{.needs = own(nerve)}}},
             {{"play.run", 1.5}, {"play.charge", 1.5}, {"play.first", "roll"}}},
            {Tr::tr("A handful of dice for each unit, and a failed order ends the turn"),
             {move, range, aim, fight, armour, nerve},
             {"4;8;7;-;-;4+;2;6", "5;8;7;16;5+;6+;2;6", "7;8;6;-;-;3+;3;5", "13;4;11;-;-;3+;3;5"},
             {{melee, AttackRoll{.dice = {8},
                                 .forEachModel = false,
                                 .hitOn = own(fight),
                                 .halvesAtHalfStrength = true,
                                 .hitsToALoss = enemys(armour)}},
              {shooting, AttackRoll{.range = own(range),
                                    .dice = {8},
                                    .forEachModel = false,
                                    .hitOn = own(aim),
                                    .cover = 1,
                                    .halvesAtHalfStrength = true,
                                    .hitsToALoss = enemys(armour)}},
              {morale, TestRoll{.needs = own(nerve), .retreats = true, .routsBy = 5}},
              {Tr::tr("Activation"), TestRoll{.use = TestRoll::Use::Activation, .needs = own(nerve)}}},
             {{"play.sequence", "sides"}, {"play.activation.failure", "side"}, {"play.turns", 10}}},
            {Tr::tr("Opposed rolls on ten-sided dice, with units drawn from a bag"),
             {move, range, aim, fight, nerve},
             {"6;6;6;-;-;2;7", "7;6;6;18;8+;0;6", "10;6;5;-;-;4;9", "14;4;10;-;-;4;8"},
             {{melee, OpposedRoll{.sides = 10, .bonus = own(fight), .losesDifference = true}},
              {shooting, AttackRoll{.range = own(range), .sides = 10, .hitOn = own(aim), .cover = 1, .longRange = 1}},
              {morale, TestRoll{.dice = 1, .sides = 10, .isUnder = true, .needs = own(nerve), .routsBy = 5}}},
             {{"play.sequence", "draw"}, {"play.shoot.afterMove", true}, {"play.turns", 8}}}};
}

GameFiles filesOf(const Systems &systems, const GameStyle &style)
{
    const QStringList troops{Tr::tr("Spearmen"), Tr::tr("Archers"), Tr::tr("Guards"), Tr::tr("Horsemen")};
    QStringList rows{"name;price;models;" + style.stats.join(u';')};
    for (qsizetype index = 0; index < troops.size(); ++index)
        rows << troops[index] + u';' + style.figures[index];

    GameDraft draft(systems, "starting-game");
    draft.startFrom(GameDraft::emptyGame(LengthUnit::Inch), style.description);
    QJsonObject record;
    merge(draft,
          TroopTable::read(rows.join(u'\n'), *draft.tryOut()->game->troopList()).and_then(&TroopTable::troops).value(),
          record)
        .value();
    for (const auto &[name, roll] : style.rolls)
        addRoll(draft, name, roll);
    const DataList whole{.file = "system.json"};
    QJsonObject system = draft.entriesOf(whole)->first().toObject();
    for (const QString &key : style.play.keys())
        setValueAt(system, key, style.play[key]);
    draft.setEntry(whole, 0, system);
    return draft.files();
}

} // namespace

QList<StartingGame> startingGames(const Systems &systems)
{
    QList<StartingGame> games;
    for (const GameStyle &style : gameStyles())
        games << StartingGame{style.description, [&systems, style] { return filesOf(systems, style); }};
    return games;
}

} // namespace fyrd
