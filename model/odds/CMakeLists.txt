fyrd_library(fyrd_odds
    SOURCES Input.cpp Odds.cpp OddsText.cpp Procedure.cpp Studies.cpp
    USES fyrd_dice fyrd_support
)
