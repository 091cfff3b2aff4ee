fyrd_library(fyrd_print
    SOURCES
        Booklet.cpp Cutouts.cpp Flow.cpp Galley.cpp Layouts.cpp MapPlate.cpp Mat.cpp MatchUpTable.cpp Packing.cpp
        Printout.cpp RosterTable.cpp RulesDigest.cpp SetupSheet.cpp Templates.cpp TrueScale.cpp
        TypesetMatter.cpp TypesetGrid.cpp Typesetter.cpp
    USES fyrd_drawing fyrd_handout
    HIDES Qt6::Svg
)
