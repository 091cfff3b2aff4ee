fyrd_library(fyrd_brytenwalda
    SOURCES PreparedBattlefield.cpp Brytenwalda.cpp Facts.cpp Glory.cpp Lists.cpp GoalPlaces.cpp PlaytestObserver.cpp
            odds/Charge.cpp odds/Engagements.cpp odds/Explanation.cpp odds/Fighter.cpp odds/Melee.cpp
            odds/MultipleCombat.cpp odds/Procedures.cpp odds/Shooting.cpp odds/Situation.cpp odds/Solvers.cpp
            odds/UnitInputs.cpp
            setup/DeploymentChecks.cpp setup/Generator.cpp setup/Guide.cpp setup/Landscape.cpp setup/Layout.cpp
            setup/Muster.cpp setup/Report.cpp setup/Objectives.cpp setup/Survey.cpp setup/TerrainChecks.cpp setup/WarbandChecks.cpp
            commanders/FightEvaluator.cpp commanders/Context.cpp commanders/Cunning.cpp commanders/Assignment.cpp
            commanders/GoalWeights.cpp commanders/Jobs.cpp commanders/Grid.cpp commanders/Options.cpp commanders/PlaceEvaluator.cpp commanders/Routes.cpp
            commanders/Steady.cpp commanders/SimpleCommanders.cpp
            referee/Advice.cpp referee/Amendments.cpp referee/Chances.cpp referee/OrderBook.cpp referee/Plans.cpp
            referee/Questions.cpp referee/Script.cpp referee/StagedFight.cpp referee/Standing.cpp referee/StoredRules.cpp referee/Sums.cpp
            referee/TableState.cpp referee/EngineReferee.cpp referee/RefereedBattle.cpp
    USES fyrd_brytenwalda_battle
)
add_subdirectory(rules)
add_subdirectory(battle)
