fyrd_library(fyrd_print
    SOURCES
        Booklet.cpp Copies.cpp Cutouts.cpp Flow.cpp Galley.cpp Layouts.cpp MapPlate.cpp Mat.cpp MatchUpTable.cpp Packing.cpp
        Placements.cpp Printout.cpp Roster.cpp RulesDigest.cpp SetupSheet.cpp Templates.cpp TrueScale.cpp
        TypesetMarkdown.cpp TypesetGrid.cpp Typesetter.cpp
    USES fyrd_drawing
    HIDES Qt6::Svg
)
