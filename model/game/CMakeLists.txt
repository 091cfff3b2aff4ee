fyrd_library(fyrd_game
    SOURCES Catalogue.cpp GameFolder.cpp GameSystem.cpp Manual.cpp ScriptedProcedures.cpp Troop.cpp
    USES fyrd_dicecode fyrd_reference fyrd_scenario
)
