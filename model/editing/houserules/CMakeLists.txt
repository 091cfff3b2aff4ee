fyrd_library(fyrd_houserules
    SOURCES DataLists.cpp DataValues.cpp DraftCopy.cpp DraftOutline.cpp GameDraft.cpp RollPrograms.cpp
    USES fyrd_games
)
