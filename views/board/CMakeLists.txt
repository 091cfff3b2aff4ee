fyrd_library(fyrd_board_view
    SOURCES AimTool.cpp BoardView.cpp EditorView.cpp KeyboardPointer.cpp Overlays.cpp SelectTool.cpp TerrainLayer.cpp Tool.h
    USES fyrd_widgets
)
