file(GLOB_RECURSE systems CONFIGURE_DEPENDS commanders/* examples/* missions/* search/* starter/* systems/* web/*)
file(GLOB icons CONFIGURE_DEPENDS icons/*.svg)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.fyrd)

# Unpacking would slow every start, to save about a megabyte.
add_library(fyrd_resources STATIC)
target_link_libraries(fyrd_resources PRIVATE Qt6::Core)
qt_add_resources(fyrd_resources data PREFIX / BASE . OPTIONS -no-compress FILES ${systems} ${icons})
qt_add_resources(fyrd_resources scenarios PREFIX / BASE ${PROJECT_SOURCE_DIR} OPTIONS -no-compress FILES ${scenarios})
