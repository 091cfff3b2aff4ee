fyrd_library(fyrd_custom
    SOURCES CustomGame.cpp ScriptedRules.cpp SolvedProcedure.cpp
    USES fyrd_skirmish_game
)
