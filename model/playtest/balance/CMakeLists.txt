fyrd_library(fyrd_balance
    SOURCES Balance.cpp BalanceText.cpp TweakedScenario.cpp FairnessCharts.cpp Forecast.cpp Playtester.cpp Tweaks.cpp
            Valuation.cpp ValuationText.cpp WorthFit.cpp
    USES fyrd_editing fyrd_playtest
    HIDES Qt6::Concurrent
)
