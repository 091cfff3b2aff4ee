fyrd_library(fyrd_brytenwalda_commanders
    SOURCES FoeLanes.cpp Crowd.cpp Assignment.cpp Context.cpp Cunning.cpp Deliberation.cpp DeliberationMoves.cpp Errands.cpp FightEvaluator.cpp
            Foes.cpp Foresight.cpp Headway.cpp Jams.cpp Landmarks.cpp Outlook.cpp Advance.cpp Quarry.cpp Raster.cpp
            Routes.cpp SimpleCommanders.cpp Sketch.cpp Steady.cpp Surroundings.cpp TurnPlan.cpp Weights.cpp
            WinningChance.cpp
    USES fyrd_brytenwalda_battle fyrd_brytenwalda_odds
)
fyrd_optimise(fyrd_brytenwalda_commanders)
