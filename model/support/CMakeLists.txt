fyrd_library(fyrd_support
    SOURCES Background.cpp Files.cpp JsonReader.cpp Language.cpp Numbers.cpp Tr.cpp
    USES Qt6::Gui tl::expected
    HIDES fyrd_translations
)
