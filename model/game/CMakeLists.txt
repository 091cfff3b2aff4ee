fyrd_library(fyrd_game
    SOURCES DiceScript.cpp PlayRecipe.cpp Calibration.cpp Cupboard.cpp Catalogue.cpp GameFolder.cpp GameSystem.cpp Manual.cpp ScriptedProcedures.cpp Troop.cpp
    USES fyrd_dice_language fyrd_reference fyrd_scenario
)
