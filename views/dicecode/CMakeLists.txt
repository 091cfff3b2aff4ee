fyrd_library(fyrd_dicecode_view
    SOURCES ResultsView.cpp Workbench.cpp
    USES fyrd_play fyrd_plot
)
