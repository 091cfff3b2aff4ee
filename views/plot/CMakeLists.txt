fyrd_library(fyrd_plot
    SOURCES Plot.cpp PlotDrawing.cpp PlotExport.cpp
    USES fyrd_widgets
    HIDES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
