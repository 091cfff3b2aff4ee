fyrd_library(fyrd_replay_view
    SOURCES BattleMap.cpp
    USES fyrd_board_view fyrd_playtest
)
