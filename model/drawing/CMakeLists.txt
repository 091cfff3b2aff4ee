fyrd_library(fyrd_drawing
    SOURCES Canvas.cpp MapImage.cpp MapPainter.cpp Scatter.cpp TerrainArt.cpp TokenArt.cpp
    USES fyrd_table
    HIDES Qt6::Svg
)
