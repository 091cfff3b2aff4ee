# Every suite is in one program, so that Qt's headers are parsed a few times and not once for each.
set(suites
    app/CommandLineTest
    model/EditingTest
    model/GeneratorTest
    model/OddsTest
    model/PlacementTest
    model/ScenarioFileTest
    model/SearchTest
)
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE sources)

fyrd_library(fyrd_fixtures
    SOURCES support/Fixtures.cpp support/Simulation.cpp
    USES fyrd_editing Qt6::Test
)
target_compile_definitions(fyrd_fixtures PRIVATE
    FYRD_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    FYRD_PROGRAM="${PROJECT_BINARY_DIR}/fyrd"
)

add_executable(fyrd_tests main.cpp ${sources})
target_link_libraries(fyrd_tests PRIVATE fyrd_fixtures Qt6::Widgets)
add_dependencies(fyrd_tests fyrd)

foreach(path IN LISTS suites)
    cmake_path(GET path FILENAME suite)
    add_test(NAME ${suite} COMMAND fyrd_tests ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endforeach()
