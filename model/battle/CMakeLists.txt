fyrd_library(fyrd_battle
    SOURCES AccountJson.cpp BattleFile.cpp BattleTable.cpp FinishedBattles.cpp FirstJournal.cpp Journal.cpp JsonChanges.cpp
            LiveBattle.cpp ReplyJson.cpp SavedBattle.cpp Scorekeeper.cpp Counting.cpp
    USES fyrd_editing fyrd_simulation
)
