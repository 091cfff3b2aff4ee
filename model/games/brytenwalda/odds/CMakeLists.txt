fyrd_library(fyrd_brytenwalda_odds
    SOURCES Charge.cpp Engagements.cpp Explanation.cpp Fighter.cpp Melee.cpp MultipleCombat.cpp Procedures.cpp
            Shooting.cpp Situation.cpp Solvers.cpp UnitInputs.cpp
    USES fyrd_brytenwalda_rules
)
fyrd_optimise(fyrd_brytenwalda_odds)
