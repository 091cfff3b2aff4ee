fyrd_library(fyrd_battle
    SOURCES AccountJson.cpp BattleFile.cpp FinishedBattles.cpp JsonChanges.cpp Proceedings.cpp ReplyJson.cpp
            SavedBattle.cpp Secrets.cpp TrackedAccount.cpp Tracking.cpp
    USES fyrd_editing
)
