#include "Pages.h"

#include "model/base/Tr.h"

namespace fyrd {

QList<ActionSpec> placeSpecs()
{
    return {{"table", Tr::tr("Design")}, {"odds", Tr::tr("Odds")}, {"battle", Tr::tr("Play", "a place in the window")}};
}

QList<PageSpec> pageSpecs()
{
    using enum Place;
    return {{Design, {"table", Tr::tr("&Board"), Qt::CTRL | Qt::Key_1}, "window.md#board"},
            {Design, {"warband", Tr::tr("&Warbands"), Qt::CTRL | Qt::Key_2}, "window.md#warbands-goals-and-story"},
            {Design, {"pin", Tr::tr("Goal&s"), Qt::CTRL | Qt::Key_3}, "own-scenarios.md"},
            {Design, {"text", Tr::tr("Stor&y"), Qt::CTRL | Qt::Key_4}, "window.md#warbands-goals-and-story"},
            {Design, {"scales", Tr::tr("Fair&ness"), Qt::CTRL | Qt::Key_5}, "fairness.md"},
            {Odds, {"aim", Tr::tr("Fig&hts"), Qt::CTRL | Qt::Key_6}, "window.md#odds"},
            {Odds, {"odds", Tr::tr("Any &Dice"), Qt::CTRL | Qt::Key_7}, "dice-programs.md"},
            {Play, {"battle", Tr::tr("Battl&e"), Qt::CTRL | Qt::Key_8}, "battles.md"},
            {Play, {"campaign", Tr::tr("Cam&paign"), Qt::CTRL | Qt::Key_9}, "campaigns.md"},
            {Play, {"guide", Tr::tr("Roll &Tables"), Qt::CTRL | Qt::Key_T}, "window.md#roll-tables"}};
}

} // namespace fyrd
