fyrd_library(fyrd_odds
    SOURCES Chart.cpp Input.cpp Memory.cpp Odds.cpp OddsText.cpp Procedure.cpp Studies.cpp
    USES fyrd_dice fyrd_base
)
