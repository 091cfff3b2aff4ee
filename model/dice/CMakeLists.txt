fyrd_library(fyrd_dice
    SOURCES DiceLog.cpp Distribution.cpp RollTable.cpp
    USES fyrd_base
)
add_subdirectory(language)
