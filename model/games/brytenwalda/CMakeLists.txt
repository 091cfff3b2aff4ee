fyrd_library(fyrd_brytenwalda
    SOURCES PreparedBattlefield.cpp Brytenwalda.cpp Facts.cpp Glory.cpp Lists.cpp Watcher.cpp
            setup/DeploymentChecks.cpp setup/Generator.cpp setup/Guide.cpp setup/Landscape.cpp setup/Layout.cpp
            setup/Muster.cpp setup/Report.cpp setup/Objectives.cpp setup/Survey.cpp setup/TerrainChecks.cpp setup/WarbandChecks.cpp
            referee/Advice.cpp referee/Amendments.cpp referee/Chances.cpp referee/OrderBook.cpp referee/Plans.cpp
            referee/Questions.cpp referee/Script.cpp referee/StagedFight.cpp referee/Standing.cpp referee/StoredRules.cpp referee/Sums.cpp
            referee/Appraisals.cpp referee/Reasons.cpp referee/Threats.cpp referee/WhatIf.cpp
            referee/TableState.cpp referee/EngineReferee.cpp referee/RefereedBattle.cpp
    USES fyrd_brytenwalda_commanders
)
add_subdirectory(rules)
add_subdirectory(odds)
add_subdirectory(battle)
add_subdirectory(commanders)
