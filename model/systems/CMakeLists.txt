# What every game is made of...
fyrd_library(fyrd_game
    SOURCES Catalogue.cpp GameFolder.cpp GameSystem.cpp NewPiece.cpp Table.cpp WarbandText.cpp
    USES fyrd_odds fyrd_reference fyrd_scenario
)

add_subdirectory(brytenwalda)

# ...and the games together.
fyrd_library(fyrd_systems
    SOURCES RuleBook.cpp Systems.cpp Validation.cpp
    USES fyrd_game
    HIDES fyrd_brytenwalda fyrd_resources
)
