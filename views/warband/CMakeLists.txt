fyrd_library(fyrd_warband_view
    SOURCES TroopDialog.cpp WarbandPage.cpp
    USES fyrd_widgets
)
