fyrd_library(fyrd_base
    SOURCES Background.cpp Database.cpp Files.cpp JsonReader.cpp Language.cpp Numbers.cpp RecoveryFile.cpp Tr.cpp
    USES Qt6::Gui Qt6::Sql tl::expected
    HIDES fyrd_translations
)
