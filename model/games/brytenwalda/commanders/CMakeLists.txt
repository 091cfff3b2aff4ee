fyrd_library(fyrd_brytenwalda_commanders
    SOURCES Advance.cpp Assignment.cpp Context.cpp Crowd.cpp Cunning.cpp Deliberation.cpp DeliberationAttacks.cpp
            DeliberationMoves.cpp DeliberationStances.cpp Errands.cpp FightEvaluator.cpp FoeLanes.cpp Foes.cpp
            Foresight.cpp Headway.cpp Jams.cpp Landmarks.cpp Outlook.cpp Perception.cpp Quarry.cpp Raster.cpp Routes.cpp
            SimpleCommanders.cpp Sketch.cpp Steady.cpp Surroundings.cpp TurnPlan.cpp Weights.cpp WinningChance.cpp
    USES fyrd_brytenwalda_battle fyrd_brytenwalda_odds
)
fyrd_optimise(fyrd_brytenwalda_commanders)
