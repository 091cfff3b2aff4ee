fyrd_library(fyrd_battle_view
    SOURCES BattlePage.cpp SidePanel.cpp TurnBar.cpp UnitPanel.cpp
    USES fyrd_battle fyrd_board_view
)
