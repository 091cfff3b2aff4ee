set(games brytenwalda coasts custom generic medieval raid solo)
foreach(game IN LISTS games)
    add_subdirectory(${game})
endforeach()
list(TRANSFORM games PREPEND fyrd_)

fyrd_library(fyrd_games
    SOURCES CarriedGame.cpp HouseRules.cpp RuleBook.cpp Missions.cpp ShippedScenarios.cpp Systems.cpp
    USES fyrd_counting
    HIDES ${games} fyrd_resources
)
