fyrd_library(fyrd_brytenwalda
    SOURCES
        Brytenwalda.cpp Facts.cpp Glory.cpp Lists.cpp
        odds/Charge.cpp odds/Explanation.cpp odds/Fighter.cpp odds/Melee.cpp odds/MultipleCombat.cpp
        odds/Procedures.cpp odds/Shooting.cpp odds/Solvers.cpp odds/UnitInputs.cpp
        table/DeploymentChecks.cpp table/Engagements.cpp table/Generator.cpp table/Guide.cpp table/Landscape.cpp
        table/Layout.cpp table/Muster.cpp table/Report.cpp table/TerrainChecks.cpp table/WarbandChecks.cpp
    USES fyrd_game
)
