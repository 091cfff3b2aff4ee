fyrd_library(fyrd_output
    SOURCES ExportRequest.cpp
    USES fyrd_print fyrd_web
)
add_subdirectory(drawing)
add_subdirectory(handout)
add_subdirectory(print)
add_subdirectory(web)
