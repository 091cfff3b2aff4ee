fyrd_library(fyrd_battle
    SOURCES SavedBattle.cpp Tracking.cpp
    USES fyrd_editing
)
