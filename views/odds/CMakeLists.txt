fyrd_library(fyrd_odds_view
    SOURCES
        CompareView.cpp MatchUpView.cpp OddsPage.cpp OddsView.h OutcomesView.cpp Plot.cpp PlotDrawing.cpp
        PlotExport.cpp SweepView.cpp WorkingView.cpp
    USES fyrd_widgets Qt6::Concurrent
    HIDES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
