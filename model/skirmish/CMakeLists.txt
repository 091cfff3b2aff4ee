fyrd_library(fyrd_skirmish
    SOURCES rules/Attack.cpp rules/Movement.cpp rules/Position.cpp
            battle/Action.cpp battle/Narration.cpp battle/Orders.cpp battle/Play.cpp battle/Rules.cpp battle/Survey.cpp
            battle/Turns.cpp
            commanders/Cunning.cpp commanders/Deliberation.cpp commanders/Errands.cpp commanders/Outlook.cpp
            commanders/PreparedSkirmish.cpp commanders/Routes.cpp commanders/SimpleCommanders.cpp commanders/Steady.cpp
            commanders/WinningChance.cpp
    USES fyrd_engine
)
fyrd_optimise(fyrd_skirmish)

fyrd_library(fyrd_skirmish_game
    SOURCES Generator.cpp SkirmishGame.cpp
            referee/Advice.cpp referee/Amendments.cpp referee/Chances.cpp referee/OrderBook.cpp referee/Plans.cpp
            referee/Reasons.cpp referee/Script.cpp referee/SkirmishReferee.cpp referee/StagedFight.cpp
            referee/TableState.cpp
    USES fyrd_skirmish
)
