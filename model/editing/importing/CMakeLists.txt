fyrd_library(fyrd_importing
    SOURCES ArticleMerger.cpp Cells.cpp GameImport.cpp ImportFiles.cpp Merging.cpp ScribeFile.cpp ScribeGame.cpp ScribeIndex.cpp
            StartingGames.cpp TroopMerger.cpp TroopTable.cpp
    USES fyrd_houserules
    HIDES PkgConfig::Zip ${CsvLibrary}
)
