# What every game is made of...
fyrd_library(fyrd_game
    SOURCES
        Catalogue.cpp GameFolder.cpp GameSystem.cpp Manual.cpp NewPiece.cpp OpenTableGame.cpp Prices.cpp Table.cpp
        Troop.cpp WarbandText.cpp
    USES fyrd_odds fyrd_reference fyrd_scenario
)

set(games brytenwalda coasts medieval raid solo)
foreach(game IN LISTS games)
    add_subdirectory(${game})
endforeach()
list(TRANSFORM games PREPEND fyrd_)

# ...and the games together.
fyrd_library(fyrd_systems
    SOURCES HouseRules.cpp RuleBook.cpp ShippedScenarios.cpp Systems.cpp Validation.cpp
    USES fyrd_game
    HIDES ${games} fyrd_resources
)
