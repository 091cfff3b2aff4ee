fyrd_library(fyrd_odds_view
    SOURCES CompareView.cpp MatchUpView.cpp OddsPage.cpp OddsView.h OutcomesView.cpp SweepView.cpp UnitPickers.cpp
            WorkingView.cpp
    USES fyrd_plot Qt6::Concurrent
)
