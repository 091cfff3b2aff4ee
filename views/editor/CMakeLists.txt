fyrd_library(fyrd_editor_view
    SOURCES
        BoardPage.cpp ChecksPanel.cpp DrawTool.cpp EditActions.cpp GalleryDialog.cpp GuidePanel.cpp ItemsPanel.cpp
        MeasureTools.cpp NewScenarioDialog.cpp PalettePanel.cpp Properties.cpp SidePanels.cpp StampTool.cpp
        Generating.cpp LayersMenu.cpp StoryPage.cpp GoalsForm.cpp GoalsPage.cpp TermChoices.cpp TermForms.cpp
    USES fyrd_balance fyrd_board_view fyrd_counting
)
