fyrd_library(fyrd_game
    SOURCES Catalogue.cpp GameFolder.cpp GameSystem.cpp Manual.cpp Troop.cpp
    USES fyrd_odds fyrd_reference fyrd_scenario
)
