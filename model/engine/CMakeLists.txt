fyrd_library(fyrd_engine
    SOURCES BattleTerms.cpp Effects.cpp GoalRules.cpp Reserves.cpp Site.cpp Tokens.cpp Verdict.cpp
            ground/Atlas.cpp ground/RouteGrid.cpp ground/Ground.cpp ground/Room.cpp ground/Sight.cpp
            play/CommonNarrator.cpp play/Places.cpp play/Survey.cpp
            thinking/Chooser.cpp thinking/GoalWeights.cpp thinking/Jobs.cpp thinking/Network.cpp thinking/Policy.cpp
            thinking/Search.cpp thinking/Workings.cpp
            match/GoalPlaces.cpp match/PlaytestNotes.cpp
            referee/CommonAmendments.cpp referee/CommonPlans.cpp referee/CommonQuestions.cpp
            referee/CommonRefereedBattle.cpp referee/CommonStanding.cpp referee/CommonTableState.cpp
            referee/OpenGround.cpp
    USES fyrd_table
)
fyrd_optimise(fyrd_engine)
