fyrd_library(fyrd_solo
    SOURCES AlbanyAids.cpp ConvoyAids.cpp ForestAid.cpp GeneralAids.cpp Solo.cpp Tribal.cpp Waiting.cpp
    USES fyrd_table
)
