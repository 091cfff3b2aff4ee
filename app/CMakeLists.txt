add_subdirectory(cli)

fyrd_library(fyrd_window
    SOURCES
        CommandFinder.cpp FileCommands.cpp Header.cpp Help.cpp Launch.cpp MainWindow.cpp Pages.cpp RecentFiles.cpp
        Style.cpp Theme.cpp WelcomeDialog.cpp WindowMenus.cpp WindowPages.cpp Workspace.cpp
    USES
        fyrd_battle_view fyrd_campaign_view fyrd_workbench_view fyrd_editor_view fyrd_houserules_view fyrd_fairness_view fyrd_odds_view fyrd_dice_view
        fyrd_manual_view fyrd_print_view fyrd_reference_view fyrd_warband_view
)

add_executable(fyrd main.cpp)
target_link_libraries(fyrd PRIVATE fyrd_cli fyrd_window)
target_compile_definitions(fyrd PRIVATE FYRD_VERSION="${PROJECT_VERSION}")
set_target_properties(fyrd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
