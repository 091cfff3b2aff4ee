fyrd_library(fyrd_print_view
    SOURCES ExportDialog.cpp PagePreview.cpp
    USES fyrd_print fyrd_widgets
    HIDES Qt6::PrintSupport
)
