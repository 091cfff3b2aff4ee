fyrd_library(fyrd_engine
    SOURCES BattleTerms.cpp Chooser.cpp GoalRules.cpp Network.cpp Reserves.cpp Site.cpp Tokens.cpp Verdict.cpp
            WeightList.cpp
    USES fyrd_table
)
# Battles spend their time here.
target_compile_options(fyrd_engine PRIVATE $<$<CONFIG:Release>:-O3>)
