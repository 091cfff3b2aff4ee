fyrd_library(fyrd_custom
    SOURCES CustomGame.cpp
    USES fyrd_table
)
