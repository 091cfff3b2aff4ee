fyrd_library(fyrd_brytenwalda_battle
    SOURCES Action.cpp BattleState.cpp Fighting.cpp Lineup.cpp Narration.cpp Orders.cpp
            Play.cpp Goals.cpp Turns.cpp Victory.cpp
    USES fyrd_brytenwalda_rules
)
fyrd_optimise(fyrd_brytenwalda_battle)
