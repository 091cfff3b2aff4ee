# English needs a catalogue too, for its plural forms. A language's folder holds its articles, diagrams, questions and slang.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE articles CONFIGURE_DEPENDS *.json *.md *.svg)
list(FILTER articles EXCLUDE REGEX "glossary")

add_library(fyrd_translations STATIC)
target_link_libraries(fyrd_translations PRIVATE Qt6::Core)
qt_add_lrelease(fyrd_translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(fyrd_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS -no-compress FILES ${catalogues})
qt_add_resources(fyrd_translations articles PREFIX /translations BASE . OPTIONS -no-compress FILES ${articles})
