fyrd_library(fyrd_houserules_view
    SOURCES CupboardDialog.cpp ArticleForm.cpp Editing.cpp EntryForm.cpp EntryPage.cpp HouseRulesDialog.cpp ListPage.cpp
            NewGameDialog.cpp OutlineTree.cpp ProgramPane.cpp RowsTable.cpp
            ImportDialog.cpp Importing.cpp RollDialog.cpp RollForm.cpp TablePreview.cpp
    USES fyrd_editing fyrd_importing fyrd_widgets
)
