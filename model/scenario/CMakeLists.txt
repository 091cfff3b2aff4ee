fyrd_library(fyrd_scenario
    SOURCES
        BattleJson.cpp Footprint.cpp Geometry.cpp Length.cpp Scenario.cpp ScenarioReader.cpp ScenarioWriter.cpp Shapes.cpp Tangles.cpp
        TermsFile.cpp TerrainKind.cpp
    USES fyrd_base
    HIDES PkgConfig::Clipper
)
