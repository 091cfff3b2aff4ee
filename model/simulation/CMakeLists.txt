fyrd_library(fyrd_simulation
    SOURCES
        BattleJson.cpp BattlePrint.cpp BattleText.cpp HeatGrid.cpp Playtest.cpp PlaytestText.cpp Replay.cpp Secrets.cpp Simulation.cpp
        TurnMap.cpp
    USES fyrd_print
)
