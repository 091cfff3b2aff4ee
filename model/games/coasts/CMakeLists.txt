fyrd_library(fyrd_coasts
    SOURCES Coasts.cpp Combat.cpp Group.cpp
    USES fyrd_table
)
