fyrd_library(fyrd_engine
    SOURCES BattleTerms.cpp GoalRules.cpp Reserves.cpp Site.cpp Tokens.cpp Verdict.cpp
    USES fyrd_table
)
