fyrd_library(fyrd_editing
    SOURCES
        Arranging.cpp Autosave.cpp ClubPieces.cpp Document.cpp Edits.cpp FileWatch.cpp Fragments.cpp Handles.cpp Layers.cpp ListModels.cpp
        Palette.cpp Placing.cpp Snapping.cpp TableEditor.cpp TableModel.cpp TermEdits.cpp
    USES fyrd_counting fyrd_drawing fyrd_games
)
add_subdirectory(houserules)
add_subdirectory(importing)
