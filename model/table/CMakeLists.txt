fyrd_library(fyrd_table
    SOURCES StatChanges.cpp Wounds.cpp GoalChecks.cpp GoalText.cpp PackingList.cpp PlaceText.cpp Recasting.cpp TermNames.cpp
            Area.cpp Box.cpp Costs.cpp Findings.cpp Kinds.cpp Names.cpp Pairings.cpp NewPiece.cpp OpenTableGame.cpp Prices.cpp
            ReachRules.cpp SharedChecks.cpp Table.cpp TermChecks.cpp TermText.cpp Validation.cpp WarbandText.cpp
    USES fyrd_game
)
fyrd_optimise(fyrd_table)
