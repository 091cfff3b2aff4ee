fyrd_library(fyrd_playtest
    SOURCES HeatGrid.cpp Playtest.cpp PlaytestText.cpp Simulation.cpp Summary.cpp
    USES fyrd_battle_report
)
add_subdirectory(balance)
