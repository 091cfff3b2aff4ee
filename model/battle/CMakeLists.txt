fyrd_library(fyrd_battle
    SOURCES AccountJson.cpp BattleFile.cpp BattleTable.cpp RoutineRun.cpp FinishedBattles.cpp FirstJournal.cpp Journal.cpp
            JsonChanges.cpp LiveBattle.cpp ReplyJson.cpp SavedBattle.cpp Scorekeeper.cpp Debriefing.cpp Stages.cpp
    USES fyrd_battle_report fyrd_editing
    HIDES Qt6::Concurrent
)
add_subdirectory(report)
