fyrd_library(fyrd_export
    SOURCES ExportRequest.cpp
    USES fyrd_print fyrd_web
)
