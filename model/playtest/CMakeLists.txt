fyrd_library(fyrd_playtest
    SOURCES Drama.cpp Opinions.cpp Warnings.cpp HeatGrid.cpp Playtest.cpp PlaytestText.cpp Simulation.cpp Summary.cpp
    USES fyrd_battle_report
)
add_subdirectory(balance)
