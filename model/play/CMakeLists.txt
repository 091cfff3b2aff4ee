fyrd_library(fyrd_play
    SOURCES DiceLog.cpp
    USES fyrd_sql
)
