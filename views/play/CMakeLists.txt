fyrd_library(fyrd_play_view
    SOURCES AidPanel.cpp PlayPage.cpp TablePanel.cpp
    USES fyrd_print fyrd_widgets
)
