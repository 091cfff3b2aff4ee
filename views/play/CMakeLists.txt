fyrd_library(fyrd_play_view
    SOURCES AidPanel.cpp ModifierBoxes.cpp PlayPage.cpp RollingPanel.h RollTablePanel.cpp
    USES fyrd_play fyrd_print fyrd_widgets
)
