fyrd_library(fyrd_houserules_view
    SOURCES ArticleForm.cpp EntryForm.cpp HouseRulesDialog.cpp NewGameDialog.cpp ProgramPane.cpp RowsTable.cpp
    USES fyrd_houserules fyrd_widgets
)
