fyrd_library(fyrd_counting
    SOURCES Counting.cpp Newcomers.cpp Pools.cpp StandIns.cpp Umpire.cpp
    USES fyrd_table
)
