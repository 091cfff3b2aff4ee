fyrd_library(fyrd_dice
    SOURCES Distribution.cpp
    USES Qt6::Core
)
