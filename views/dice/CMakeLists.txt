fyrd_library(fyrd_dice_view
    SOURCES AidPanel.cpp ModifierBoxes.cpp DicePage.cpp RollingPanel.h RollTablePanel.cpp
    USES fyrd_dice_language fyrd_print fyrd_widgets
)
