fyrd_library(fyrd_coasts
    SOURCES Coasts.cpp Combat.cpp Exchanges.cpp Group.cpp Party.cpp PlayedRules.cpp
    USES fyrd_skirmish_game
)
