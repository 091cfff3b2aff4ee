# Debian ships QCustomPlot with a CMake package. Others ship only the library, under one of these names.
find_package(QCustomPlotQt6 QUIET)
if(NOT TARGET QCustomPlotQt6::QCustomPlotQt6)
    find_library(QCUSTOMPLOT_LIBRARY REQUIRED NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot_qt6 qcustomplot2 qcustomplot)
    find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h REQUIRED PATH_SUFFIXES qcustomplot-qt6 qcustomplot)
    add_library(QCustomPlotQt6::QCustomPlotQt6 UNKNOWN IMPORTED)
    set_target_properties(QCustomPlotQt6::QCustomPlotQt6 PROPERTIES
        IMPORTED_LOCATION ${QCUSTOMPLOT_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${QCUSTOMPLOT_INCLUDE_DIR}
        INTERFACE_COMPILE_DEFINITIONS QCUSTOMPLOT_USE_LIBRARY
    )
endif()

fyrd_library(fyrd_plot
    SOURCES CellNumbers.cpp Plot.cpp PlotDrawing.cpp PlotExport.cpp
    USES fyrd_widgets
    HIDES QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
