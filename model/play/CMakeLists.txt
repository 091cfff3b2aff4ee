fyrd_library(fyrd_play
    SOURCES DiceLog.cpp ProgramShelf.cpp
    USES fyrd_sql
)
