fyrd_library(fyrd_brytenwalda
    SOURCES Brytenwalda.cpp Facts.cpp Glory.cpp Lists.cpp
            odds/Charge.cpp odds/Engagements.cpp odds/Explanation.cpp odds/Fighter.cpp odds/Melee.cpp
            odds/MultipleCombat.cpp odds/Procedures.cpp odds/Shooting.cpp odds/Solvers.cpp odds/UnitInputs.cpp
            setup/DeploymentChecks.cpp setup/Generator.cpp setup/Guide.cpp setup/Landscape.cpp setup/Layout.cpp
            setup/Muster.cpp setup/Report.cpp setup/TerrainChecks.cpp setup/WarbandChecks.cpp
    USES fyrd_brytenwalda_rules
)
add_subdirectory(rules)
