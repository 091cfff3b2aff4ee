fyrd_library(fyrd_workbench_view
    SOURCES ResultsView.cpp Workbench.cpp
    USES fyrd_dice_language fyrd_plot
)
