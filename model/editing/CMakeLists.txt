fyrd_library(fyrd_editing
    SOURCES
        Autosave.cpp ClubPieces.cpp Document.cpp Edits.cpp FileWatch.cpp Fragments.cpp Handles.cpp ListModels.cpp
        Palette.cpp Snapping.cpp
    USES fyrd_drawing fyrd_games
)
