fyrd_library(fyrd_handout
    SOURCES Edition.cpp Handout.cpp UnitOdds.cpp Matter.cpp Placements.cpp Roster.cpp RulesText.cpp SetupNotes.cpp
    USES fyrd_table
)
