fyrd_library(fyrd_brytenwalda_rules
    SOURCES Charging.cpp Command.cpp Movement.cpp Objection.cpp Position.cpp Round.cpp Shots.cpp Sight.cpp
    USES fyrd_engine
)
fyrd_optimise(fyrd_brytenwalda_rules)
