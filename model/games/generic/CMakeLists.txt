fyrd_library(fyrd_generic
    SOURCES Generic.cpp
    USES fyrd_table
)
