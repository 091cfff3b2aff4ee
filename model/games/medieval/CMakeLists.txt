fyrd_library(fyrd_medieval
    SOURCES Armoury.cpp Duel.cpp Fighter.cpp Fights.cpp Medieval.cpp Procedures.cpp Routines.cpp Wounding.cpp
    USES fyrd_counting
)
