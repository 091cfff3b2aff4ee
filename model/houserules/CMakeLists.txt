fyrd_library(fyrd_houserules
    SOURCES DataLists.cpp DataValues.cpp GameDraft.cpp Pasting.cpp
    USES fyrd_games
)
