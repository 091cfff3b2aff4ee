fyrd_library(fyrd_battle_report
    SOURCES BattleJson.cpp BattlePrint.cpp BattleText.cpp Debrief.cpp DebriefPrint.cpp Instructions.cpp
            Replay.cpp Secrets.cpp TurnMap.cpp
    USES fyrd_print
)
