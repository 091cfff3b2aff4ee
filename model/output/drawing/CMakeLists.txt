fyrd_library(fyrd_drawing
    SOURCES Badges.cpp Canvas.cpp LineArt.cpp MapImage.cpp MapLabels.cpp MapPainter.cpp Scatter.cpp TerrainArt.cpp TokenArt.cpp
    USES fyrd_table
    HIDES Qt6::Svg
)
