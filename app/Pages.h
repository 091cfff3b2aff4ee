#pragma once

#include "views/common/Actions.h"

#include <QList>

namespace fyrd {

/// The window has a place for each kind of job, and a place has a few pages.
enum class Place { Design, Odds, Play };
enum class Page { Board, Warbands, Goals, Story, Fairness, Fights, Dice, Battle, Campaign, Tables };

struct PageSpec {
    Place place = Place::Design;
    ActionSpec action;
    QString manualPage;
};

// Both are in the order of their enums.
QList<ActionSpec> placeSpecs();
QList<PageSpec> pageSpecs();

} // namespace fyrd
