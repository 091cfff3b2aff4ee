fyrd_library(fyrd_print_view
    SOURCES ExportDialog.cpp PagePreview.cpp Printing.cpp
    USES fyrd_playtest fyrd_output fyrd_widgets Qt6::PrintSupport
)
