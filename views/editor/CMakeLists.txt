fyrd_library(fyrd_editor_view
    SOURCES
        AimTool.cpp BoardPage.cpp BoardView.cpp ChecksPanel.cpp DrawTool.cpp EditActions.cpp GalleryDialog.cpp
        GuidePanel.cpp ItemsPanel.cpp MeasureTools.cpp NewScenarioDialog.cpp Overlays.cpp PalettePanel.cpp
        Properties.cpp SelectTool.cpp StampTool.cpp StoryPage.cpp TerrainLayer.cpp Tool.h
    USES fyrd_widgets
)
