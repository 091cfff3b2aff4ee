fyrd_library(fyrd_battle_view
    SOURCES BattleLog.cpp BattlePage.cpp CommandTool.cpp FightDialog.cpp FinishedList.cpp OrdersPanel.cpp
            OverrideTool.cpp PlanArt.cpp PromptPanel.cpp RefereeView.cpp ReviewView.cpp SeatingDialog.cpp SidePanel.cpp
            CountingView.cpp TurnBar.cpp UnitPanel.cpp DebriefPanel.cpp FiguresPanel.cpp PlanBadge.cpp ResultDialog.cpp
            NewUnitDialog.cpp RoomScreen.cpp ScaleRuler.cpp WhatIfTool.cpp
    USES fyrd_battle fyrd_plot fyrd_replay_view
)
