fyrd_library(fyrd_brytenwalda
    SOURCES PreparedBattlefield.cpp Brytenwalda.cpp Facts.cpp Glory.cpp Lists.cpp Watcher.cpp
            odds/Charge.cpp odds/Engagements.cpp odds/Explanation.cpp odds/Fighter.cpp odds/Melee.cpp
            odds/MultipleCombat.cpp odds/Procedures.cpp odds/Shooting.cpp odds/Situation.cpp odds/Solvers.cpp
            odds/UnitInputs.cpp
            setup/DeploymentChecks.cpp setup/Generator.cpp setup/Guide.cpp setup/Landscape.cpp setup/Layout.cpp
            setup/Muster.cpp setup/Report.cpp setup/Objectives.cpp setup/Survey.cpp setup/TerrainChecks.cpp setup/WarbandChecks.cpp
            commanders/Assignment.cpp commanders/Context.cpp commanders/Cunning.cpp commanders/Deliberation.cpp
            commanders/DeliberationMoves.cpp
            commanders/FightEvaluator.cpp commanders/Headway.cpp commanders/Jams.cpp
            commanders/Errands.cpp commanders/Foes.cpp commanders/Foresight.cpp commanders/Quarry.cpp
            commanders/Outlook.cpp commanders/Raster.cpp commanders/Routes.cpp
            commanders/SimpleCommanders.cpp commanders/Steady.cpp commanders/Surroundings.cpp commanders/TurnPlan.cpp commanders/Weights.cpp
            commanders/WinningChance.cpp
            referee/Advice.cpp referee/Amendments.cpp referee/Chances.cpp referee/OrderBook.cpp referee/Plans.cpp
            referee/Questions.cpp referee/Script.cpp referee/StagedFight.cpp referee/Standing.cpp referee/StoredRules.cpp referee/Sums.cpp
            referee/Appraisals.cpp referee/Reasons.cpp referee/Threats.cpp referee/WhatIf.cpp
            referee/TableState.cpp referee/EngineReferee.cpp referee/RefereedBattle.cpp
    USES fyrd_brytenwalda_battle
)
add_subdirectory(rules)
add_subdirectory(battle)
# Battles spend their time here.
target_compile_options(fyrd_brytenwalda PRIVATE $<$<CONFIG:Release>:-O3>)
