fyrd_library(fyrd_dice
    SOURCES Distribution.cpp RollTable.cpp
    USES fyrd_support
)
