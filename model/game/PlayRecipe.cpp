#include "PlayRecipe.h"

#include "model/base/JsonReader.h"
#include "model/base/Tr.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

PlayRecipe PlayRecipe::read(JsonReader json, double scale)
{
    constexpr EnumIds<Skeleton::Sequence, 3> sequenceIds{{"alternate", "sides", "draw"}};
    constexpr EnumIds<bool, 2> firstIds{{"attacker", "roll"}};
    constexpr EnumIds<bool, 2> failureIds{{"unit", "side"}};
    constexpr double mostTimes = 100;

    PlayRecipe play{.move = json.id("move"), .wounds = json.has("wounds") ? json.id("wounds") : QString()};
    Skeleton &skeleton = play.skeleton;
    skeleton.run = json.number("run", {0, mostTimes}, skeleton.run);
    skeleton.charge = json.number("charge", {0, mostTimes}, skeleton.charge);
    skeleton.difficult = json.number("difficult", {0, mostTimes, true}, skeleton.difficult);
    skeleton.gap = scale * json.number("gap", {0, Board::maxSide / scale}, 1);
    skeleton.turns = json.integer("turns", 1, Scenario::maxTurns, skeleton.turns);
    skeleton.sequence = json.choice("sequence", sequenceIds, skeleton.sequence);
    skeleton.rollsForFirst = json.choice("first", firstIds, false);

    // A key that is misspelt would change the game without a word, so it is a fault.
    const auto refuseOtherKeys = [](JsonReader &part) {
        for (const QString &key : part.unread().keys()) {
            if (part.has(key))
                part.fail(key, Tr::tr("is not a key that Fyrd knows"));
        }
    };
    for (const auto &[key, id] : {std::pair("activation", &play.activation),
                                  {"shoot", &play.shoot},
                                  {"melee", &play.melee},
                                  {"morale", &play.morale},
                                  {"rally", &play.rally}}) {
        if (!json.has(key))
            continue;
        JsonReader part = json.object(key);
        *id = part.id("procedure");
        if (id == &play.activation)
            skeleton.failureEndsTurn = part.choice("failure", failureIds, false);
        if (id == &play.shoot)
            skeleton.shootsAfterMove = part.flag("afterMove");
        refuseOtherKeys(part);
    }
    refuseOtherKeys(json);
    if (play.shoot.isEmpty() && play.melee.isEmpty())
        json.fail("melee", Tr::tr("or “shoot” must be given"));
    return play;
}

} // namespace fyrd
