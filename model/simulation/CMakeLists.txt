fyrd_library(fyrd_simulation
    SOURCES BattleJson.cpp BattlePrint.cpp BattleText.cpp Simulation.cpp TurnMap.cpp
    USES fyrd_print
)
