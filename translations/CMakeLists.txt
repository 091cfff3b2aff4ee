# English needs a catalogue too, for its plural forms.
add_library(fyrd_translations STATIC)
target_link_libraries(fyrd_translations PRIVATE Qt6::Core)
qt_add_lrelease(fyrd_translations TS_FILES fyrd_en.ts QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(fyrd_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
