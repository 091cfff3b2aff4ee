fyrd_library(fyrd_medieval
    SOURCES Armoury.cpp Duel.cpp Medieval.cpp Procedures.cpp
    USES fyrd_table
)
