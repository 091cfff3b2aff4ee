fyrd_library(fyrd_manual_view
    SOURCES ManualWindow.cpp UserManual.cpp
    USES fyrd_widgets
)

# The manual is the same Markdown that the package installs.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(fyrd_manual_view manual PREFIX / BASE ${PROJECT_SOURCE_DIR} OPTIONS -no-compress FILES ${pages})
