fyrd_library(fyrd_raid
    SOURCES Battle.cpp Raid.cpp Situation.cpp WalkThrough.cpp
    USES fyrd_table
)
